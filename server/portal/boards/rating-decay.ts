import type { Storage } from '../../../db/storage.ts';
import type { Calendar } from '../../platform/calendar.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Log } from '../../platform/log.ts';
import type { Standings } from './standings.ts';

/** Every zone's midnight falls on a quarter of an hour. */
const QUARTER_HOUR_MS = 900_000;
/** Small and spaced out, so that requests hardly wait for them. */
const BATCH = { players: 50, gapMs: 50 };

interface Services {
  storage: Storage;
  clock: Clock;
  calendar: Calendar;
  log: Log;
  standings: Standings;
}

/**
 * Brings the rated boards up to date with their players' idleness, at the start and at each
 * midnight. The figures are stored so that a page of the board can be read from an index.
 */
export class RatingDecay {
  readonly #services: Services;
  #cancel = (): void => {};
  #decayedOn: string | undefined;

  constructor(services: Services) {
    this.#services = services;
  }

  start(): void {
    this.#check();
  }

  stop(): void {
    this.#cancel();
  }

  #check(): void {
    const today = this.#services.calendar.today();
    if (today === this.#decayedOn) this.#checkLater();
    else this.#decay(today, 0);
  }

  #decay(today: string, afterId: number): void {
    const { storage, clock, log, standings } = this.#services;
    try {
      const playerIds = storage.ratings.playersAfter(afterId, BATCH.players);
      standings.decayRatings(playerIds);
      const lastId = playerIds[BATCH.players - 1];
      if (lastId !== undefined) {
        this.#cancel = clock.after(BATCH.gapMs, () => this.#decay(today, lastId));
        return;
      }
      this.#decayedOn = today;
    } catch (error) {
      log.error(error, 'Idle players’ ratings could not be updated, and wait for the next pass');
    }
    this.#checkLater();
  }

  #checkLater(): void {
    const { clock } = this.#services;
    this.#cancel = clock.after(QUARTER_HOUR_MS - (clock.now() % QUARTER_HOUR_MS), () =>
      this.#check(),
    );
  }
}
