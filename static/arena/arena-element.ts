/**
 * Defines an element that plays for as long as it is in the page, so that htmx can swap arenas in
 * and out with no script of its own. Its `data-socket` is the path of its websocket.
 */
export function defineArenaElement(
  name: string,
  play: (root: HTMLElement, socketPath: string, signal: AbortSignal) => void,
): void {
  customElements.define(
    name,
    class extends HTMLElement {
      #stop: AbortController | undefined;

      connectedCallback(): void {
        this.#stop = new AbortController();
        play(this, this.dataset.socket ?? '', this.#stop.signal);
      }

      disconnectedCallback(): void {
        this.#stop?.abort();
      }
    },
  );
}
