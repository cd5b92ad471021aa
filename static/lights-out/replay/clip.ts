import { TICK_MS } from '../../../server/arena/protocol/arena-game.ts';
import type { Point } from '../../../server/games/kit/geometry.ts';
import type { Replay } from '../../../server/games/lights-out/rules/replay/replay.ts';
import { PILLOW } from '../../../server/games/lights-out/rules/tuning.ts';
import type { DirectedView } from '../scene/framing.ts';
import { Playback } from './playback.ts';
import { loadReplay } from './tape.ts';

const BEFORE_MS = 2500;
const AFTER_MS = 500;
/** From this long before the blow, time runs slowly. */
const SLOW = { fromMs: 700, speed: 0.4 };

const FLIGHT_MS = PILLOW.flightTicks * TICK_MS;

interface Blow {
  atMs: number;
  /** Where it fell and, unless it was the Counselor's, where it was thrown from. */
  subjects: Point[];
}

/** The moments round one blow, with the lights on. */
export class Clip {
  readonly #playback: Playback;
  readonly #blow: Blow;
  /** It may run past the end of the tape, whose last frame then stays. */
  #atMs = 0;

  constructor(replay: Replay, blow: Blow) {
    this.#playback = new Playback(replay);
    this.#blow = blow;
    this.rewind();
  }

  rewind(): void {
    if (!this.#playback.isPlaying) this.#playback.toggle();
    this.#playback.seek(this.#blow.atMs - BEFORE_MS);
    this.#atMs = this.#playback.atMs;
  }

  /** Call once a frame, until it gives no view. */
  advance(elapsedMs: number): DirectedView | undefined {
    const playback = this.#playback;
    const { atMs, subjects } = this.#blow;
    if (this.#atMs > atMs + AFTER_MS) return undefined;
    playback.speed = this.#atMs > atMs - SLOW.fromMs ? SLOW.speed : 1;
    const view = playback.advance(elapsedMs);
    this.#atMs = playback.isPlaying ? playback.atMs : this.#atMs + elapsedMs * playback.speed;
    // The match has had its last chord already.
    return { ...view, subjects, events: view.events.filter(({ kind }) => kind !== 'sting') };
  }
}

/** A match's last knockout or, if it had none, its last hit. */
export function lastBlowIn(replay: Replay): Blow | undefined {
  const placed = replay.timesMs.flatMap((atMs, index) =>
    replay.eventsAt(index, 'lit').flatMap((event) => ('x' in event ? { ...event, atMs } : [])),
  );
  const blow =
    placed.findLast(({ kind }) => kind === 'knockout') ??
    placed.findLast(({ kind }) => kind === 'hit');
  if (!blow) return undefined;
  // A tape does not say whose pillow it was, but it is nearly always the latest.
  const thrown = placed.findLast(({ kind, atMs }) => kind === 'throw' && atMs <= blow.atMs);
  const isInTime = thrown && thrown.atMs > blow.atMs - FLIGHT_MS;
  return { atMs: blow.atMs, subjects: isInTime ? [blow, thrown] : [blow] };
}

export async function loadLastBlow(tapePath: string): Promise<Clip | undefined> {
  const replay = await loadReplay(tapePath);
  const blow = lastBlowIn(replay);
  return blow && new Clip(replay, blow);
}
