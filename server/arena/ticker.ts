import type { Clock } from '../platform/clock.ts';
import { TICK_MS, ticksIn } from './protocol/arena-game.ts';
import { TICKS_PER_FRAME } from './protocol/messages.ts';

export interface Ticking {
  /** Takes a frame's worth of steps, and makes the frames. */
  takeTurn(): void;
  /** Sends them, once every member whose turn it is has made its own. */
  endTurn?(): void;
  /** One of those threw, and neither will be called again. */
  fail(error: unknown): void;
}

interface TickWatcher {
  ticked(lateMs: number, tookMs: number): void;
  resized?(): void;
}

/** Time lost beyond this is given up, so that a stall never becomes a fast-forward. */
export const MAX_CATCH_UP_TICKS = ticksIn(0.25);

/** Timers count whole milliseconds, so a tick this near is run rather than waited for. */
const NEAR_ENOUGH_MS = 1;

/** Keeps rounding from putting a timer just after the moment that it stands for. */
const ROUNDING_MS = 0.001;

/** From this many arenas, inputs would wake the process far more often than naps do. */
export const NAP_FROM_ARENAS = 8;
/** Three to a tick. It is the longest that a ping or a command then waits to be read. */
export const NAP_MS = 6;

/** Stops the whole thread, so that sockets cannot wake it. */
export type Nap = (ms: number) => void;

const neverSignalled = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

/** Only for a process that does nothing but host arenas. */
export const napThread: Nap = (ms) => void Atomics.wait(neverSignalled, 0, 0, ms);

/**
 * Drives every arena at a fixed rate from one timer, and sleeps while there are none. Each tick
 * is the turn of a third of them. Nobody sees the steps between two frames, so an arena takes
 * them together and its state is fetched into the processor's caches once. All of a tick's frames
 * leave together afterwards, so that the rules and the kernel do not evict each other's code.
 *
 * Waking for an input costs more than reading it, and no input is used before the next tick. So,
 * given `nap`, a busy ticker spends the wait in naps, and the event loop reads sockets between them.
 */
export class Ticker {
  /** While it is set, no arena has a turn, and none makes the time up afterwards. */
  isHeld = false;
  readonly #clock: Clock;
  readonly #watcher: TickWatcher | undefined;
  readonly #nap: Nap | undefined;
  /** Each member's lane: which of the ticks in a frame's period is its turn. */
  readonly #members = new Map<Ticking, number>();
  #joined = 0;
  #ticks = 0;
  #nextTickAtMs = 0;
  #staysAwake = false;
  #cancelTimer: (() => void) | undefined;

  constructor(clock: Clock, watcher?: TickWatcher, nap?: Nap) {
    this.#nap = nap;
    this.#clock = clock;
    this.#watcher = watcher;
  }

  get size(): number {
    return this.#members.size;
  }

  add(member: Ticking): void {
    this.#members.set(member, this.#joined++ % TICKS_PER_FRAME);
    this.#watcher?.resized?.();
    if (this.#members.size > 1) return;
    this.#nextTickAtMs = this.#clock.monotonic() + TICK_MS;
    this.#sleepUntilDue();
  }

  remove(member: Ticking): void {
    if (this.#members.delete(member)) this.#watcher?.resized?.();
    if (this.#members.size === 0) this.#cancelTimer?.();
  }

  /** Takes no more naps before the next tick. */
  stayAwake(): void {
    this.#staysAwake = true;
  }

  #sleepUntilDue(): void {
    this.#cancelTimer?.();
    if (this.#members.size === 0) return;
    const delayMs = Math.max(0, this.#nextTickAtMs - this.#clock.monotonic() - ROUNDING_MS);
    if (!this.#nap || this.#staysAwake || this.#members.size < NAP_FROM_ARENAS) {
      this.#cancelTimer = this.#clock.after(delayMs, () => this.#wake());
      return;
    }
    this.#nap(Math.min(delayMs, NAP_MS));
    const afterReading = setImmediate(() =>
      delayMs > NAP_MS ? this.#sleepUntilDue() : this.#wake(),
    );
    this.#cancelTimer = () => clearImmediate(afterReading);
  }

  #wake(): void {
    const nowMs = this.#clock.monotonic();
    this.#staysAwake = false;
    // Taken before any time is given up, so that a stall is reported at its full length.
    let dueAtMs = this.#nextTickAtMs;
    this.#nextTickAtMs = Math.max(this.#nextTickAtMs, nowMs - (MAX_CATCH_UP_TICKS - 1) * TICK_MS);
    while (this.#nextTickAtMs <= nowMs + NEAR_ENOUGH_MS) {
      this.#nextTickAtMs += TICK_MS;
      const beganAtMs = this.#clock.monotonic();
      this.#tickAll();
      this.#watcher?.ticked(Math.max(0, beganAtMs - dueAtMs), this.#clock.monotonic() - beganAtMs);
      dueAtMs = this.#nextTickAtMs;
    }
    this.#sleepUntilDue();
  }

  #tickAll(): void {
    if (this.isHeld) return;
    const dueLane = this.#ticks++ % TICKS_PER_FRAME;
    this.#callLane(dueLane, 'takeTurn');
    this.#callLane(dueLane, 'endTurn');
  }

  #callLane(dueLane: number, method: 'takeTurn' | 'endTurn'): void {
    for (const [member, lane] of this.#members) {
      if (lane !== dueLane) continue;
      try {
        member[method]?.();
      } catch (error) {
        this.remove(member);
        member.fail(error);
      }
    }
  }
}
