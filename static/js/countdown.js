// <count-down> takes the time from the server, because the device's clock may be wrong, and
// midnight from the browser, because on a first visit the server does not know its zone.

const twoDigits = (number) => String(Math.floor(number)).padStart(2, "0");

customElements.define(
  "count-down",
  class extends HTMLElement {
    connectedCallback() {
      const now = this.dataset.now * 1000;
      this.end ??= Date.now() + new Date(now).setHours(24, 0, 0, 0) - now;
      this.tick();
      this.ticker = setInterval(() => this.tick(), 1000);
    }

    disconnectedCallback() {
      clearInterval(this.ticker);
    }

    tick() {
      const left = Math.round((this.end - Date.now()) / 1000);
      const clock = [Math.floor(left / 3600), twoDigits((left / 60) % 60), twoDigits(left % 60)];
      this.textContent = left > 0 ? clock.join(":") : this.dataset.ready;
    }
  },
);
