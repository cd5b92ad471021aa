import type { Replay } from '../../../server/games/lights-out/rules/replay/replay.ts';
import type { View } from '../../../server/games/lights-out/rules/view.ts';
import { marksOf } from './controls.ts';
import { Playback } from './playback.ts';
import { loadReplay } from './tape.ts';

const BEFORE_MS = 2500;
const AFTER_MS = 500;
/** From this long before the blow, time runs slowly. */
const SLOW = { fromMs: 700, speed: 0.4 };

/** The moments round one blow, with the lights on. */
export class Clip {
  readonly #playback: Playback;
  readonly #blowAtMs: number;
  /** It may run past the end of the tape, whose last frame then stays. */
  #atMs = 0;

  constructor(replay: Replay, blowAtMs: number) {
    this.#playback = new Playback(replay);
    this.#blowAtMs = blowAtMs;
    this.rewind();
  }

  rewind(): void {
    if (!this.#playback.isPlaying) this.#playback.toggle();
    this.#playback.seek(this.#blowAtMs - BEFORE_MS);
    this.#atMs = this.#playback.atMs;
  }

  /** Call once a frame, until it gives no view. */
  advance(elapsedMs: number): View | undefined {
    const playback = this.#playback;
    if (this.#atMs > this.#blowAtMs + AFTER_MS) return undefined;
    playback.speed = this.#atMs > this.#blowAtMs - SLOW.fromMs ? SLOW.speed : 1;
    const view = playback.advance(elapsedMs);
    this.#atMs = playback.isPlaying ? playback.atMs : this.#atMs + elapsedMs * playback.speed;
    // The match has had its last chord already.
    return { ...view, events: view.events.filter(({ kind }) => kind !== 'sting') };
  }
}

/** A match's last knockout or, if it had none, its last hit. */
export function lastBlowIn(replay: Replay): Clip | undefined {
  const marks = marksOf(replay);
  const last = (kind: string): number | undefined =>
    marks.findLast((mark) => mark.kind === kind)?.atMs;
  const atMs = last('knockout') ?? last('hit');
  return atMs === undefined ? undefined : new Clip(replay, atMs);
}

export async function loadLastBlow(tapePath: string): Promise<Clip | undefined> {
  return lastBlowIn(await loadReplay(tapePath));
}
