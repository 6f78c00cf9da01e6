// <count-down> starts from the server's seconds, so a device with a wrong clock shows the truth.

const twoDigits = (number) => String(Math.floor(number)).padStart(2, "0");

customElements.define(
  "count-down",
  class extends HTMLElement {
    connectedCallback() {
      this.end ??= Date.now() + this.dataset.seconds * 1000;
      this.ticker = setInterval(() => this.tick(), 1000);
    }

    disconnectedCallback() {
      clearInterval(this.ticker);
    }

    tick() {
      const left = Math.round((this.end - Date.now()) / 1000);
      const clock = [Math.floor(left / 3600), twoDigits((left / 60) % 60), twoDigits(left % 60)];
      this.textContent = left > 0 ? clock.join(":") : "Ready!";
    }
  },
);
