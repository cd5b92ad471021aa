import type { Clock } from '../platform/clock.ts';
import { TICK_MS, ticksIn } from './protocol/arena-game.ts';
import { TICKS_PER_FRAME } from './protocol/messages.ts';

export interface Ticking {
  /** Takes a frame's worth of steps, then sends the frame. */
  takeTurn(): void;
  /** `takeTurn` threw, and will not be called again. */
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

/**
 * Drives every arena at a fixed rate from one timer, and sleeps while there are none. Each tick
 * is the turn of a third of them. Nobody sees the steps between two frames, so an arena takes
 * them together and its state is fetched into the processor's caches once.
 */
export class Ticker {
  readonly #clock: Clock;
  readonly #watcher: TickWatcher | undefined;
  /** Each member's lane: which of the ticks in a frame's period is its turn. */
  readonly #members = new Map<Ticking, number>();
  #joined = 0;
  #ticks = 0;
  #nextTickAtMs = 0;
  #cancelTimer: (() => void) | undefined;

  constructor(clock: Clock, watcher?: TickWatcher) {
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

  #sleepUntilDue(): void {
    this.#cancelTimer?.();
    if (this.#members.size === 0) return;
    const delayMs = this.#nextTickAtMs - this.#clock.monotonic() - ROUNDING_MS;
    this.#cancelTimer = this.#clock.after(Math.max(0, delayMs), () => this.#wake());
  }

  #wake(): void {
    const nowMs = this.#clock.monotonic();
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
    const dueLane = this.#ticks++ % TICKS_PER_FRAME;
    for (const [member, lane] of this.#members) {
      if (lane !== dueLane) continue;
      try {
        member.takeTurn();
      } catch (error) {
        this.remove(member);
        member.fail(error);
      }
    }
  }
}
