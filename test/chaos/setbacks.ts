import { expect } from 'vitest';
import { TICKS_PER_SECOND } from '../../server/arena/protocol/arena-game.ts';

const MAX_SETBACK_SECONDS = 2;

/** How much play a game has had, and how far it has been taken back. */
export class Ledger {
  playedSeconds = 0;
  finished = 0;
  worstSetbackSeconds = 0;

  constructor(game) {
    this.game = game;
  }

  setBack(seconds) {
    expect(seconds, `a setback of ${this.game}`).toBeLessThanOrEqual(MAX_SETBACK_SECONDS);
    this.worstSetbackSeconds = Math.max(this.worstSetbackSeconds, seconds);
  }
}

/**
 * A match's clock as one player saw it. A view gives whole seconds, but a frame gives its arena's
 * tick, so over an unbroken stretch of play the tick at which time would run out is narrowed down.
 */
export class SeenClock {
  #stretches = [];
  #isBroken = true;

  /** For a new socket, or a frame in which time stands still. */
  break() {
    this.#isBroken = true;
  }

  see(tick, secondsLeft) {
    const latest = tick + secondsLeft * TICKS_PER_SECOND;
    const earliest = latest - TICKS_PER_SECOND + 1;
    if (this.#isBroken) this.#stretches.push({ first: tick, earliest, latest });
    this.#isBroken = false;
    const stretch = this.#stretches.at(-1);
    stretch.last = tick;
    stretch.earliest = Math.max(stretch.earliest, earliest);
    stretch.latest = Math.min(stretch.latest, latest);
  }

  /** In seconds, between each stretch and the next. What is left in doubt is not counted. */
  get setbacks() {
    return this.#stretches.slice(1).map((after, index) => {
      const before = this.#stretches[index];
      return (after.earliest - after.first - (before.latest - before.last)) / TICKS_PER_SECOND;
    });
  }
}
