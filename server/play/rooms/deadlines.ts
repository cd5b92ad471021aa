import type { Clock } from '../../clock.ts';

/** A countdown of one length for each of several things. */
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

  restart(key: Key): void {
    this.cancel(key);
    const cancel = this.#clock.after(this.#delayMs, () => {
      this.#cancels.delete(key);
      this.#expired(key);
    });
    this.#cancels.set(key, cancel);
  }

  cancel(key: Key): void {
    this.#cancels.get(key)?.();
    this.#cancels.delete(key);
  }

  cancelAll(): void {
    for (const key of this.#cancels.keys()) this.cancel(key);
  }
}
