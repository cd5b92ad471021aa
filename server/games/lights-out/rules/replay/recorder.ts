import { TICK_MS, ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { TapeWriter } from '../../../kit/tape.ts';
import type { State } from '../state.ts';
import { captureFrame } from './capture.ts';
import { REPLAY_VERSION, SIXTIETH_MS, TRACKS } from './format.ts';

/** Shorter than a flash, so that every flash is on some frame. */
const TICKS_APART = ticksIn(1 / 15);

/** Puts a match on tape as it is played. */
export class Recorder {
  readonly #tape = new TapeWriter(REPLAY_VERSION, TRACKS.length);
  #dueAt = 0;
  #lastEventId = 0;

  get tape(): Uint8Array[] {
    return this.#tape.chunks;
  }

  /** Call after every step. Says whether it took a frame, which it never does in a pause. */
  follow(state: State): boolean {
    if (state.phase === 'paused') return false;
    if (state.phase !== 'over' && state.tick < this.#dueAt) return false;
    const sixtieths = Math.round((state.tick * TICK_MS) / SIXTIETH_MS);
    this.#tape.add(captureFrame(state, sixtieths, this.#lastEventId));
    this.#dueAt = state.tick + TICKS_APART;
    this.#lastEventId = state.lastEventId;
    return true;
  }
}
