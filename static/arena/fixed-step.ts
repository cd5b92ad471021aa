import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';

/** A longer gap between frames is a hidden tab or a stall, and is not played back. */
const LONGEST_FRAME_MS = 200;

/** Turns frames of any rate into ticks of one rate. The ticks run just ahead of the picture. */
export class FixedStep {
  #aheadMs = 0;

  /**
   * Runs the ticks that are due, and returns how far the picture is through the last, from 0 to 1.
   * A `tick` that returns false had nothing to do and uses no time, so it is asked again on the
   * very next frame, however fast the screen.
   */
  advance(elapsedMs: number, tick: () => boolean): number {
    this.#aheadMs -= Math.min(elapsedMs, LONGEST_FRAME_MS);
    while (this.#aheadMs < 0) this.#aheadMs = tick() ? this.#aheadMs + TICK_MS : 0;
    return 1 - this.#aheadMs / TICK_MS;
  }
}
