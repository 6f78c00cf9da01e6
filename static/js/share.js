// <share-text> holds a button, the text and a status line. It uses the share sheet, else the
// clipboard, else shows the text to select, and says "Copied" only when it was.

customElements.define(
  "share-text",
  class extends HTMLElement {
    constructor() {
      super();
      this.addEventListener("click", ({ target }) => target.closest("button") && this.share());
    }

    async share() {
      const box = this.querySelector("textarea");
      const status = this.querySelector("[role=status]");
      try {
        return await navigator.share({ text: box.value });
      } catch (error) {
        if (error.name === "AbortError") return;
      }
      try {
        await navigator.clipboard.writeText(box.value);
        status.textContent = this.dataset.copied;
      } catch {
        this.classList.add("by-hand");
        box.select();
        status.textContent = this.dataset.byHand;
      }
    }
  },
);
