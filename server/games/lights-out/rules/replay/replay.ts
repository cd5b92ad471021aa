import { readTape, type Tracks } from '../../../kit/tape.ts';
import type { Surroundings } from '../cabin.ts';
import type { View, ViewEvent } from '../view.ts';
import { eventsOf } from './events.ts';
import type { Eyes } from './eyes.ts';
import { REPLAY_VERSION, SIXTIETH_MS } from './format.ts';
import { rowOf } from './rows.ts';
import { surroundingsOf, viewOf } from './view.ts';

/** A recorded match, any frame of which can be seen through any eyes. */
export class Replay {
  /** When each frame was taken, from the first. Pauses take no time. */
  readonly timesMs: readonly number[];
  readonly #frames: readonly Tracks[];
  /** As in a live match, the same room is the same object. */
  readonly #rooms = new Map<string, Surroundings>();

  /** Throws a RangeError for a tape that is cut short, or that a later release made. */
  constructor(tape: Uint8Array) {
    const { version, moments } = readTape(tape);
    if (version !== REPLAY_VERSION) throw new RangeError(`Unknown replay format ${version}`);
    this.#frames = moments;
    const start = rowOf(this.#frame(0), 'clock').sixtieths;
    this.timesMs = moments.map((frame) => (rowOf(frame, 'clock').sixtieths - start) * SIXTIETH_MS);
  }

  viewAt(index: number, eyes: Eyes): View {
    const frame = this.#frame(index);
    const room = surroundingsOf(frame);
    const key = JSON.stringify(room);
    const surroundings = this.#rooms.get(key) ?? room;
    this.#rooms.set(key, surroundings);
    return viewOf(frame, eyes, surroundings);
  }

  eventsAt(index: number, eyes: Eyes): ViewEvent[] {
    return eventsOf(this.#frame(index), index, eyes);
  }

  #frame(index: number): Tracks {
    const frame = this.#frames[index];
    if (!frame) throw new RangeError(`The replay has no frame ${index}`);
    return frame;
  }
}
