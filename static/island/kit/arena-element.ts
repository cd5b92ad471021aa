/**
 * Defines an element that plays for as long as it is in the page, so that htmx can swap arenas in
 * and out with no script of its own. Its `data-socket` is the path of its websocket.
 */
export function defineArenaElement(
  name: string,
  play: (root: HTMLElement, socketUrl: string, signal: AbortSignal) => void,
): void {
  customElements.define(
    name,
    class extends HTMLElement {
      #stop: AbortController | undefined;

      connectedCallback(): void {
        const url = new URL(this.dataset.socket ?? '', location.href);
        url.protocol = url.protocol.replace('http', 'ws');
        this.#stop = new AbortController();
        play(this, url.href, this.#stop.signal);
      }

      disconnectedCallback(): void {
        this.#stop?.abort();
      }
    },
  );
}
