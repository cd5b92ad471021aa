import type { HuntRunRow } from '../../../db/hunt-runs.ts';
import type { RunKey } from './run-key.ts';

/** A run that is only being watched is stored this often: the most that a kill gives back. */
export const CHECKPOINT_MS = 5000;
const WATCHED_MS = 2 * CHECKPOINT_MS;

/** What storage does not know about runs' time: whose is passing now, and whose a fault stopped. */
export class RunClocks {
  /** The one stored longest ago comes first. */
  readonly #running = new Map<string, { key: RunKey; storedAt: number }>();
  readonly #heldAt = new Map<string, number>();

  /** Time that a run has yet to be charged. */
  owedMs({ id, storedAt }: HuntRunRow, now: number): number {
    return Math.max(0, (this.#heldAt.get(id) ?? now) - storedAt);
  }

  /** A player whose commands cannot be stored loses no time until they can be. */
  hold(id: string, now: number): void {
    if (!this.isHeld(id)) this.#heldAt.set(id, now);
  }

  isHeld(id: string): boolean {
    return this.#heldAt.has(id);
  }

  forget(id: string): void {
    this.#heldAt.delete(id);
    this.#running.delete(id);
  }

  stored(key: RunKey, isRunning: boolean, now: number): void {
    this.forget(key.id);
    if (isRunning) this.#running.set(key.id, { key, storedAt: now });
    this.#forgetUnwatched(now);
  }

  watched(now: number): RunKey[] {
    this.#forgetUnwatched(now);
    return [...this.#running.values()].map(({ key }) => key);
  }

  #forgetUnwatched(now: number): void {
    for (const [id, { storedAt }] of this.#running) {
      if (now - storedAt < WATCHED_MS) return;
      this.#running.delete(id);
    }
  }
}
