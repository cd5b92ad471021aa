import type { Storage } from '../../../db/storage.ts';
import { DAY_MS } from '../../platform/calendar.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Log } from '../../platform/log.ts';

export const IDLE_GUEST_LIFE_MS = 30 * DAY_MS;
export const SWEEP_EVERY_MS = 3_600_000;
/** Small and spaced out, so that requests hardly wait for them. */
export const BATCH = { players: 100, gapMs: 250 };

interface Services {
  storage: Storage;
  clock: Clock;
  log: Log;
  playersInRooms(): Set<number>;
}

/** Deletes the guests who have stored nothing, in passes over every player. */
export class GuestSweeper {
  readonly #services: Services;
  #cancel: () => void;

  constructor(services: Services) {
    this.#services = services;
    // Soon after a start, or a portal that runs for an evening at a time would never be swept.
    this.#cancel = services.clock.after(60_000, () => this.#sweep(0));
  }

  stop(): void {
    this.#cancel();
  }

  #sweep(afterId: number): void {
    const lastId = this.#sweepBatch(afterId);
    const delayMs = lastId === null ? SWEEP_EVERY_MS : BATCH.gapMs;
    this.#cancel = this.#services.clock.after(delayMs, () => this.#sweep(lastId ?? 0));
  }

  #sweepBatch(afterId: number): number | null {
    const { storage, clock, log, playersInRooms } = this.#services;
    try {
      const before = clock.now() - IDLE_GUEST_LIFE_MS;
      const { ids, lastId } = storage.idleGuests.among(afterId, BATCH.players, before);
      if (ids.length === 0) return lastId;
      const inRooms = playersInRooms();
      storage.transaction(() => {
        for (const id of ids) if (!inRooms.has(id)) storage.players.remove(id);
      });
      return lastId;
    } catch (error) {
      log.error(error, 'Idle guests could not be cleared, and wait for the next pass');
      return null;
    }
  }
}
