import type { Clock } from '../platform/clock.ts';
import { SERVER_PATIENCE } from './protocol/silence.ts';

/**
 * A countdown of one length for each of several things. It runs a beat at a time, so that a stalled
 * server, which nobody could have come back to, uses up one beat of it at most.
 */
export class Deadlines<Key> {
  readonly #clock: Clock;
  readonly #delayMs: number;
  readonly #expired: (key: Key) => void;
  readonly #cancels = new Map<Key, () => void>();

  constructor(clock: Clock, delayMs: number, expired: (key: Key) => void) {
    this.#clock = clock;
    this.#delayMs = delayMs;
    this.#expired = expired;
  }

  isRunning(key: Key): boolean {
    return this.#cancels.has(key);
  }

  restart(key: Key): void {
    this.cancel(key);
    this.#countDown(key, this.#delayMs);
  }

  cancel(key: Key): void {
    this.#cancels.get(key)?.();
    this.#cancels.delete(key);
  }

  cancelAll(): void {
    for (const key of this.#cancels.keys()) this.cancel(key);
  }

  #countDown(key: Key, leftMs: number): void {
    if (leftMs === 0) {
      this.#cancels.delete(key);
      this.#expired(key);
      return;
    }
    const stepMs = Math.min(leftMs, SERVER_PATIENCE.beatMs);
    const cancel = this.#clock.after(stepMs, () => this.#countDown(key, leftMs - stepMs));
    this.#cancels.set(key, cancel);
  }
}
