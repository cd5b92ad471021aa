import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import { TICKS_PER_FRAME } from '../../server/arena/protocol/messages.ts';

/** The picture needs the next frame in hand, and a little to spare. */
const CUSHION_MS = (TICKS_PER_FRAME + 0.5) * TICK_MS;
const REMEMBERED_FRAMES = 60;
/** A frame later than this is a hiccup, and not worth delaying all the others for. */
const MAX_JITTER_MS = 100;
/** The picture runs at most this much fast or slow while it finds its place. */
const MAX_SLEW = 0.08;
const JUMP_BEYOND_MS = 250;

/** Estimates the newest server tick that can be shown without running out of frames. */
export class PlaybackClock {
  /** Each recent frame's arrival on our clock, less its tick's time on the server's. */
  readonly #offsetsMs: number[] = [];
  #wantedOffsetMs = 0;
  #offsetMs: number | undefined;
  #readAtMs = 0;

  heard(tick: number, nowMs: number): void {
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
