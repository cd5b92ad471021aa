import { systemClock } from '../../../server/clock.ts';
import type { ArenaWire } from '../../../server/games/kit/arena-game.ts';
import type { Frame } from '../../../server/games/kit/protocol/frame.ts';
import type { InputBatch } from '../../../server/games/kit/protocol/inputs.ts';
import { runFrames } from './frame-loop.ts';
import { createLinkStatus } from './link-status.ts';
import { openLink } from './page-link.ts';

interface Live<View> {
  receive(frame: Frame<View>, nowMs: number): void;
  advance(nowMs: number, elapsedMs: number): View | undefined;
}

interface Island<Input, View> {
  wire: ArenaWire<Input, View>;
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
  socketUrl: string,
  island: Island<Input, View>,
  signal: AbortSignal,
): void {
  const showLink = createLinkStatus(root);
  let live: Live<View> | undefined;
  let ended = false;

  const link = openLink<Input, View>(
    socketUrl,
    island.wire,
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
    signal,
  );

  runFrames((nowMs, elapsedMs) => {
    // The socket closes after the last frame, and that is no cause for a message.
    showLink(ended ? 'live' : link.state, link.pingMs);

    const view = link.state === 'live' || ended ? live?.advance(nowMs, elapsedMs) : undefined;
    if (view) island.draw(view, elapsedMs);
    // A press that could not be sent must not act once the link is back.
    else island.controls.sample();
  }, signal);
}
