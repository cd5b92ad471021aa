import type { Clock } from './clock.ts';

/** Forgets each entry a fixed time after it was set, whatever happens to the wall clock. */
export class ExpiringMap<Key, Value> {
  readonly #clock: Clock;
  readonly #lifeMs: number;
  /** Entries all last equally long, so the expired ones come first. */
  readonly #entries = new Map<Key, { value: Value; until: number }>();

  constructor(clock: Clock, lifeMs: number) {
    this.#clock = clock;
    this.#lifeMs = lifeMs;
  }

  get(key: Key): Value | undefined {
    this.#dropExpired();
    return this.#entries.get(key)?.value;
  }

  set(key: Key, value: Value): void {
    this.#dropExpired();
    this.#entries.delete(key);
    this.#entries.set(key, { value, until: this.#clock.monotonic() + this.#lifeMs });
  }

  delete(key: Key): void {
    this.#entries.delete(key);
  }

  msLeft(key: Key): number {
    return Math.max(0, (this.#entries.get(key)?.until ?? 0) - this.#clock.monotonic());
  }

  #dropExpired(): void {
    const now = this.#clock.monotonic();
    for (const [key, { until }] of this.#entries) {
      if (until > now) return;
      this.#entries.delete(key);
    }
  }
}

/**
 * Allows each key `max` uses in a window of time that starts with its first use. The store of
 * `@fastify/rate-limit` reads `Date.now()`, so setting the host's clock back would lock players out.
 */
export class RateCounter {
  readonly #max: number;
  readonly #windows: ExpiringMap<string, { spent: number }>;

  constructor(clock: Clock, max: number, windowMs: number) {
    this.#max = max;
    this.#windows = new ExpiringMap(clock, windowMs);
  }

  /** Zero while the key has any left. */
  secondsToWait(key: string): number {
    const spent = this.#windows.get(key)?.spent ?? 0;
    return spent < this.#max ? 0 : Math.ceil(this.#windows.msLeft(key) / 1000);
  }

  spend(key: string): void {
    const window = this.#windows.get(key);
    if (window) window.spent++;
    else this.#windows.set(key, { spent: 1 });
  }
}
