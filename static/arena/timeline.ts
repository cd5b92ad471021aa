import { TICKS_PER_FRAME } from '../../server/arena/protocol/messages.ts';
import { PlaybackClock } from './playback-clock.ts';

/** A moment between two frames. */
export interface Moment<View> {
  from: View;
  to: View;
  /** From 0 at `from` to 1 at `to`. */
  fraction: number;
  /** Views whose time has come since the last moment. Each is given once: play its events. */
  reached: readonly View[];
}

interface Snapshot<View> {
  tick: number;
  view: View;
}

/** A hidden tab draws nothing. On its return, anything older than this many frames is stale news. */
export const MAX_WAITING_FRAMES = 20;

/** Plays one socket's frames back a little late, at the even pace at which they were made. */
export class Timeline<View> {
  readonly #clock = new PlaybackClock();
  readonly #waiting: Snapshot<View>[] = [];
  #shown: Snapshot<View> | undefined;

  add(snapshot: Snapshot<View>, nowMs: number): void {
    this.#clock.heard(snapshot.tick, nowMs);
    this.#waiting.push(snapshot);
    if (this.#waiting.length > MAX_WAITING_FRAMES) this.#waiting.shift();
  }

  /** Nothing until the first frame has come. After the last, the picture holds still. */
  momentAt(nowMs: number): Moment<View> | undefined {
    const first = this.#shown ?? this.#waiting[0];
    if (!first) return undefined;
    const tick = Math.max(this.#clock.tickAt(nowMs), first.tick);
    const due = this.#waiting.filter((snapshot) => snapshot.tick <= tick);
    this.#waiting.splice(0, due.length);
    const from = due.at(-1) ?? first;
    const to = this.#waiting[0] ?? from;
    this.#shown = from;
    // A longer gap means that nothing changed until the period just before `to`.
    const startTick = Math.max(from.tick, to.tick - TICKS_PER_FRAME);
    const fraction = to === from ? 0 : Math.max(0, (tick - startTick) / (to.tick - startTick));
    return { from: from.view, to: to.view, fraction, reached: due.map(({ view }) => view) };
  }
}
