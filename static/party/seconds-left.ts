/** Counts down from the number that it holds. The server decides what happens at zero. */
export class SecondsLeft extends HTMLElement {
  #timer: number | undefined;

  connectedCallback(): void {
    const endsAtMs = performance.now() + Number(this.textContent) * 1000;
    this.#timer = window.setInterval(() => {
      this.textContent = String(Math.max(0, Math.round((endsAtMs - performance.now()) / 1000)));
    }, 1000);
  }

  disconnectedCallback(): void {
    clearInterval(this.#timer);
  }
}
