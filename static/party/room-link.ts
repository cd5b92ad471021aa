import { systemClock } from '../../server/platform/clock.ts';
import { Link, type LinkState } from '../arena/link/link.ts';
import { clearWayForMessage, followPage, socketTo } from '../arena/link/page.ts';
import { createFocusKeeper } from './focus.ts';

/** Keeps `room` up to date from the socket in its `data-live`, and says when it cannot. */
export function followRoom(room: HTMLElement): void {
  followPage(new RoomLink(room));
}

/** The server sends HTML for htmx to swap in, and answers a ping with an empty message. */
class RoomLink extends Link<string> {
  readonly #room: HTMLElement;
  readonly #keepFocus = createFocusKeeper();

  constructor(room: HTMLElement) {
    super(() => socketTo(room.dataset.live ?? ''), systemClock);
    this.#room = room;
    this.connect();
  }

  protected receive(html: string): void {
    this.enter('live');
    this.forgetFailures();
    if (html) void this.#keepFocus(() => this.#swapIn(html));
  }

  protected ping(): void {
    this.transmit('ping');
  }

  /** A link that is `over` has been told why, on a screen of its own. */
  protected override enter(state: LinkState): void {
    if (state === this.state) return;
    super.enter(state);
    const isLost = state !== 'live' && state !== 'over';
    if (isLost) clearWayForMessage();
    document.getElementById('room-offline')?.toggleAttribute('hidden', !isLost);
  }

  async #swapIn(text: string): Promise<void> {
    await window.htmx.swap({ text, sourceElement: this.#room, target: this.#room, swap: 'none' });
    // A morph sets the `checked` attribute, which a radio button ignores once it has been clicked.
    // A form that is being sent is newer than anything that the server has said.
    document.querySelector<HTMLFormElement>('#settings-form:not(.htmx-request)')?.reset();
  }
}
