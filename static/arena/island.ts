import type { ArenaWire } from '../../server/arena/protocol/arena-game.ts';
import type { InputBatch } from '../../server/arena/protocol/messages.ts';
import { SOLO_PATIENCE } from '../../server/arena/protocol/silence.ts';
import { keepScreenOn } from '../portal/wake-lock.ts';
import { ArenaSocket } from './arena-socket.ts';
import { browserClock, checkOnPageChanges, openSocket } from './link.ts';
import { createLinkStatus, guardMenus, type LinkStatus } from './link-status.ts';
import type { LiveArena } from './live-arena.ts';
import { runFrames } from './stage.ts';

declare global {
  interface HTMLElementEventMap {
    /** The page's other scripts tell an island that they cannot reach the portal. */
    'portal-lost': CustomEvent<{ isRestart: boolean }>;
  }
}

/** How a page's server says that its game goes on. */
const NOT_OVER = '[data-interrupted], [data-in-play]';

/** What a game gives `runArena`. */
interface Island<Input, View extends { events: unknown[] }> {
  wire: ArenaWire<Input, View>;
  /** With one player, the server pauses the game when the link goes quiet. */
  isSolo: boolean;
  controls: { sample(): unknown };
  /** Called for each new socket, which starts with no frames and numbers its inputs from 1. */
  onConnect(send: (batch: InputBatch<Input>) => void): LiveArena<View>;
  /** Called with each view from the server as soon as it arrives, even in a hidden tab. */
  onServerView?(view: View): void;
  /** Called before each repaint while the link is live, with the interpolated and predicted view. */
  draw(view: View, elapsedMs: number): void;
}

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
        keepScreenOn(this.#stop.signal);
        play(this, this.dataset.socket ?? '', this.#stop.signal);
      }

      disconnectedCallback(): void {
        this.#stop?.abort();
      }
    },
  );
}

/**
 * Runs a game inside `root` until `signal` aborts. Frames from the socket go to the island's
 * `LiveArena`, and each repaint asks it for the view to draw, which also sends any inputs due.
 */
export function runArena<Input, View extends { phase: string; events: unknown[] }>(
  root: HTMLElement,
  socketPath: string,
  island: Island<Input, View>,
  signal: AbortSignal,
): void {
  const showStatus = createLinkStatus(root, island.isSolo);
  let live: LiveArena<View> | undefined;
  let ended = false;

  const link = new ArenaSocket<Input, View>(
    // The newest socket gets the seat, so a page that nobody is looking at must not open one.
    () => (document.hidden ? undefined : openSocket(socketPath)),
    island.wire,
    browserClock,
    {
      onGreeting() {
        live = island.onConnect((batch) => link.send(batch));
      },
      onFrame(frame) {
        ended = frame.view.phase === 'over';
        live?.receive(frame, browserClock.monotonic());
        island.onServerView?.(frame.view);
      },
    },
    island.isSolo ? SOLO_PATIENCE : undefined,
  );

  function linkStatus(): LinkStatus {
    // The socket closes after the last frame, which needs no message.
    if (ended) return 'live';
    if (link.isQuiet) return 'quiet';
    return link.state === 'reconnecting' && !navigator.onLine ? 'offline' : link.state;
  }

  // An arena on a node plays on without the portal, though its menus cannot. A drop makes it wait.
  root.addEventListener('portal-lost', ({ detail }) => link.drop(detail.isRestart), { signal });
  checkOnPageChanges(link, signal);
  guardMenus(linkStatus, signal);
  runFrames((nowMs, elapsedMs) => {
    if (link.state === 'over' && document.querySelector(NOT_OVER)) link.rejoin();
    const status = linkStatus();
    showStatus(status, link.pingMs);

    const view = status === 'live' ? live?.advance(nowMs, elapsedMs) : undefined;
    if (view) island.draw(view, elapsedMs);
    // Discards presses that could not be sent, so that they do not act once the link is back.
    else island.controls.sample();
  }, signal);
}
