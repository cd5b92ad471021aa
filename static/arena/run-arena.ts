import type { ArenaWire } from '../../server/arena/protocol/arena-game.ts';
import type { Frame, InputBatch } from '../../server/arena/protocol/messages.ts';
import { SOLO_PATIENCE } from '../../server/arena/protocol/silence.ts';
import { systemClock } from '../../server/platform/clock.ts';
import { ArenaSocket } from './arena-socket.ts';
import { runFrames } from './frame-loop.ts';
import { followPage, socketTo } from './link/page.ts';
import { createLinkStatus, guardMenus, type LinkNews } from './link-status.ts';

interface Live<View> {
  receive(frame: Frame<View>, nowMs: number): void;
  advance(nowMs: number, elapsedMs: number): View | undefined;
}

interface Island<Input, View> {
  wire: ArenaWire<Input, View>;
  /** Only this player is in the game, so the server stops its time when the link goes quiet. */
  isSolo: boolean;
  controls: { sample(): unknown };
  /** Called for each new socket. */
  join(send: (batch: InputBatch<Input>) => void): Live<View>;
  /** The server's own view, as soon as it arrives, even in a hidden tab. */
  heard?(view: View): void;
  draw(view: View, elapsedMs: number): void;
}

/** Keeps an island linked and drawn inside `root`, with the link's state, until `signal` aborts. */
export function runArena<Input, View extends { phase: string }>(
  root: HTMLElement,
  socketPath: string,
  island: Island<Input, View>,
  signal: AbortSignal,
): void {
  const showLink = createLinkStatus(root);
  let live: Live<View> | undefined;
  let ended = false;

  const link = new ArenaSocket<Input, View>(
    // The newest socket gets the seat, so a page that nobody is looking at must not open one.
    () => (document.hidden ? undefined : socketTo(socketPath)),
    island.wire,
    systemClock,
    {
      greeted() {
        live = island.join((batch) => link.send(batch));
      },
      framed(frame) {
        ended = frame.view.phase === 'over';
        live?.receive(frame, systemClock.monotonic());
        island.heard?.(frame.view);
      },
    },
    island.isSolo ? SOLO_PATIENCE : undefined,
  );

  function newsOfLink(): LinkNews {
    // The socket closes after the last frame, and that is no cause for a message.
    if (ended) return 'live';
    if (link.isQuiet) return 'quiet';
    return link.state === 'reconnecting' && !navigator.onLine ? 'offline' : link.state;
  }

  followPage(link, signal);
  guardMenus(newsOfLink, signal);
  runFrames((nowMs, elapsedMs) => {
    const news = newsOfLink();
    showLink(news, link.pingMs);

    const view = news === 'live' ? live?.advance(nowMs, elapsedMs) : undefined;
    if (view) island.draw(view, elapsedMs);
    // A press that could not be sent must not act once the link is back.
    else island.controls.sample();
  }, signal);
}
