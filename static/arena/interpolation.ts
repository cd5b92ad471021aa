import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import { TICKS_PER_FRAME } from '../../server/arena/protocol/messages.ts';
import type { Point } from '../../server/games/kit/geometry.ts';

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

/** A hidden tab draws nothing. On its return, only this many frames are played. */
export const MAX_WAITING_FRAMES = 20;

/** Plays one socket's frames back a little late, at the even pace at which they were made. */
export class Timeline<View> {
  readonly #clock = new PlaybackClock();
  readonly #waiting: Snapshot<View>[] = [];
  #shown: Snapshot<View> | undefined;

  add(snapshot: Snapshot<View>, nowMs: number): void {
    this.#clock.record(snapshot.tick, nowMs);
    this.#waiting.push(snapshot);
    if (this.#waiting.length > MAX_WAITING_FRAMES) this.#waiting.shift();
  }

  /** Undefined until the first frame has come. After the last, it stays on that frame. */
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

/** Interpolation needs the next frame to have arrived, so playback lags by a little over one. */
const CUSHION_MS = (TICKS_PER_FRAME + 0.5) * TICK_MS;
const REMEMBERED_FRAMES = 60;
/** A frame later than this is an outlier, and not worth delaying all the others for. */
const MAX_JITTER_MS = 100;
/** Playback runs at most this much fast or slow while it adjusts its delay. */
const MAX_SLEW = 0.08;
const JUMP_BEYOND_MS = 250;

/** Estimates the newest server tick that can be shown without running out of frames. */
class PlaybackClock {
  /** Each recent frame's arrival on our clock, less its tick's time on the server's. */
  readonly #offsetsMs: number[] = [];
  #wantedOffsetMs = 0;
  #offsetMs: number | undefined;
  #readAtMs = 0;

  record(tick: number, nowMs: number): void {
    const offsets = this.#offsetsMs;
    offsets.push(nowMs - tick * TICK_MS);
    if (offsets.length > REMEMBERED_FRAMES) offsets.shift();
    const latestMs = Math.min(Math.max(...offsets), Math.min(...offsets) + MAX_JITTER_MS);
    this.#wantedOffsetMs = latestMs + CUSHION_MS;
  }

  tickAt(nowMs: number): number {
    const offsetMs = this.#offsetMs ?? this.#wantedOffsetMs;
    const gapMs = this.#wantedOffsetMs - offsetMs;
    const slewMs = Math.min(Math.abs(gapMs), (nowMs - this.#readAtMs) * MAX_SLEW);
    const jumps = Math.abs(gapMs) > JUMP_BEYOND_MS;
    this.#offsetMs = offsetMs + (jumps ? gapMs : Math.sign(gapMs) * slewMs);
    this.#readAtMs = nowMs;
    return (nowMs - this.#offsetMs) / TICK_MS;
  }
}

export function interpolatePoint(start: Point, end: Point, fraction: number): Point {
  return { x: start.x + (end.x - start.x) * fraction, y: start.y + (end.y - start.y) * fraction };
}

/** Moves each thing towards the later one with its `id`. One that has no match stands still. */
export function interpolateById<Thing extends Point & { id: number }>(
  earlier: readonly Thing[],
  later: readonly Thing[],
  fraction: number,
): Thing[] {
  const ends = new Map(later.map((thing) => [thing.id, thing]));
  return earlier.map((thing) => {
    const end = ends.get(thing.id) ?? thing;
    return end.x === thing.x && end.y === thing.y
      ? thing
      : { ...thing, ...interpolatePoint(thing, end, fraction) };
  });
}
