import type htmx from 'htmx.org';
import { GZIP_SUBPROTOCOL } from '../../server/arena/protocol/messages.ts';
import { ROOM_PATIENCE } from '../../server/arena/protocol/silence.ts';
import {
  browserClock,
  checkOnPageChanges,
  closeDialogs,
  Link,
  type LinkState,
  openSocket,
} from '../arena/link.ts';

declare global {
  interface Window {
    /** Set by the site's script, which runs first. Importing htmx here would start a second one. */
    htmx: typeof htmx;
  }
  interface DocumentEventMap {
    'room-lost': CustomEvent<{ isRestart: boolean }>;
  }
}

const PANELS = '[data-takes-focus]';
/** How long the next page may take to answer. Each new try waits twice as long. */
const FIRST_WAIT_MS = 4000;
/** How many a browser keeps open to one host. */
const CONNECTIONS = 6;
const PROBE_MS = 1500;

let nextTry: number | undefined;

/** Keeps `room` up to date from the socket in its `data-live`, and says when it cannot. */
export function followRoom(room: HTMLElement): void {
  checkOnPageChanges(new RoomLink(room));
}

/** The server sends HTML for htmx to swap in, and answers a ping with an empty message. */
class RoomLink extends Link<string | ArrayBuffer> {
  readonly #room: HTMLElement;
  readonly #keepFocus = createFocusKeeper();
  /** Unzipping takes a moment, in which no later message may overtake. */
  #lastMessage = Promise.resolve();

  constructor(room: HTMLElement) {
    super(() => openSocket(room.dataset.live ?? '', GZIP_SUBPROTOCOL), browserClock, ROOM_PATIENCE);
    this.#room = room;
    this.connect();
  }

  protected receive(message: string | ArrayBuffer): void {
    this.setState('live');
    this.resetBackoff();
    if (!message) return;
    this.#lastMessage = this.#lastMessage.then(async () => {
      const html = typeof message === 'string' ? message : await gunzip(message);
      void this.#keepFocus(() => this.#swapIn(html));
    });
  }

  protected ping(): void {
    this.transmit('ping');
  }

  /** A link that is `over` has been told why, on a screen of its own. */
  protected override setState(state: LinkState): void {
    if (state === this.state) return;
    const wasLive = this.state === 'live';
    super.setState(state);
    const isLost = state !== 'live' && state !== 'over';
    if (isLost) closeDialogs();
    const isRestart = state === 'restarting';
    if (isLost && wasLive) {
      document.dispatchEvent(new CustomEvent('room-lost', { detail: { isRestart } }));
    }
    const notice = document.getElementById('room-offline');
    for (const words of notice?.querySelectorAll<HTMLElement>('[data-restarting]') ?? []) {
      words.hidden = words.dataset.restarting !== String(isRestart);
    }
    notice?.toggleAttribute('hidden', !isLost);
    // For `:has()`, which would search the page whenever a sprite hid if it asked about `hidden`.
    notice?.toggleAttribute('data-offline', isLost);
  }

  async #swapIn(text: string): Promise<void> {
    await window.htmx.swap({ text, sourceElement: this.#room, target: this.#room, swap: 'none' });
    const onward = document.querySelector<HTMLAnchorElement>('#room-onward a');
    onward?.remove();
    if (onward) leaveFor(onward.href);
    // A morph sets the `checked` attribute, which a radio button ignores once it has been clicked.
    // A form that is being sent is newer than anything that the server has said.
    document.querySelector<HTMLFormElement>('#settings-form:not(.htmx-request)')?.reset();
  }
}

/**
 * Replaces the page, or Back would lead to one that only sends the player on again. After a silence
 * the browser may ask over a connection that has died, and would wait on it for minutes.
 */
function leaveFor(address: string, waitMs = FIRST_WAIT_MS): void {
  clearTimeout(nextTry);
  location.replace(address);
  nextTry = window.setTimeout(async () => {
    await dropDeadConnections();
    leaveFor(address, waitMs * 2);
  }, waitMs);
}

/** Asks over all of them at once. A browser closes the connection of a request that is given up. */
async function dropDeadConnections(): Promise<void> {
  const options = { cache: 'no-store', signal: AbortSignal.timeout(PROBE_MS) } as const;
  await Promise.allSettled(Array.from({ length: CONNECTIONS }, () => fetch('/healthz', options)));
}

function gunzip(zipped: ArrayBuffer): Promise<string> {
  return new Response(
    new Response(zipped).body?.pipeThrough(new DecompressionStream('gzip')),
  ).text();
}

/**
 * Gives a function that makes a swap, and then moves focus to any screen or menu that came with it.
 * Focus goes to the panel, not to a button, which a player still hammering Space would press.
 */
function createFocusKeeper(): (swap: () => Promise<void>) => Promise<void> {
  const seen = new WeakSet(document.querySelectorAll(PANELS));

  return async (swap) => {
    const hadFocus = document.activeElement;
    await swap();
    for (const panel of document.querySelectorAll<HTMLElement>(PANELS)) {
      if (!seen.has(panel)) panel.focus();
      seen.add(panel);
    }
    if (!hadFocus || hadFocus.isConnected || document.activeElement !== document.body) return;
    // Focus follows a button to another seat. If it has gone, the screen behind it takes over.
    const successor =
      document.getElementById(hadFocus.id) ?? document.querySelector<HTMLElement>(PANELS);
    successor?.focus({ preventScroll: true });
  };
}
