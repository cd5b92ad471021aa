import { clamp } from '../../../server/games/kit/geometry.ts';
import type { Replay, Viewpoint } from '../../../server/games/lights-out/rules/replay/replay.ts';
import type { View, ViewEvent } from '../../../server/games/lights-out/rules/view.ts';
import { interpolate } from '../views.ts';

/** A hidden tab draws nothing. On its return, the replay goes on from where it was left. */
const LONGEST_STEP_MS = 250;

/** A position in a replay, which can play, pause and seek. */
export class Playback {
  readonly durationMs: number;
  viewpoint: Viewpoint = 'lit';
  speed = 1;
  readonly #replay: Replay;
  #isPlaying = false;
  #atMs = 0;
  /** The last frame whose events have been given out, or skipped. */
  #reached = -1;

  constructor(replay: Replay) {
    this.#replay = replay;
    this.durationMs = replay.timesMs.at(-1) ?? 0;
  }

  get atMs(): number {
    return this.#atMs;
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  /** Playing from the end starts again. */
  toggle(): void {
    this.#isPlaying = !this.#isPlaying;
    if (this.#isPlaying && this.#atMs === this.durationMs) this.seek(0);
  }

  /** What is skipped is neither seen nor heard. */
  seek(toMs: number): void {
    this.#atMs = clamp(toMs, 0, this.durationMs);
    this.#reached = this.#atMs === 0 ? -1 : this.#index;
  }

  /** Call once a frame for the view to draw, with the events that were passed on the way. */
  advance(elapsedMs: number): View {
    const events: ViewEvent[] = [];
    if (this.#isPlaying) {
      const stepMs = Math.min(elapsedMs, LONGEST_STEP_MS) * this.speed;
      this.#atMs = Math.min(this.#atMs + stepMs, this.durationMs);
      this.#isPlaying = this.#atMs < this.durationMs;
      for (const index = this.#index; this.#reached < index; ) {
        events.push(...this.#replay.eventsAt(++this.#reached, this.viewpoint));
      }
    }
    return { ...this.#interpolatedView(), events: this.speed > 1 ? events.map(softened) : events };
  }

  get #index(): number {
    return this.#replay.timesMs.findLastIndex((ms) => ms <= this.#atMs);
  }

  #interpolatedView(): View {
    const index = this.#index;
    const [fromMs = 0, toMs] = this.#replay.timesMs.slice(index, index + 2);
    const from = this.#replay.viewAt(index, this.viewpoint);
    if (toMs === undefined) return from;
    const to = this.#replay.viewAt(index + 1, this.viewpoint);
    const fraction = (this.#atMs - fromMs) / (toMs - fromMs);
    const between = (start: View, end: View): View =>
      interpolate({ from: start, to: end, fraction, reached: [] });
    // A live match predicts `me`. Here `me` is interpolated like the others.
    const [me] = between(onlyMe(from), onlyMe(to)).others;
    return { ...between(from, to), me: from.me && { ...from.me, ...me } };
  }
}

/** Sped up, the room would flash more than three times a second. */
function softened(event: ViewEvent): ViewEvent {
  return event.kind === 'flash' ? { ...event, gentle: true } : event;
}

function onlyMe(view: View): View {
  return { ...view, others: view.me ? [view.me] : [] };
}
