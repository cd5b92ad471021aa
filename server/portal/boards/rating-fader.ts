import type { Storage } from '../../../db/storage.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Log } from '../../platform/log.ts';
import type { Leaderboards } from './leaderboards.ts';
import { utcDate } from './periods.ts';

const HOUR_MS = 3_600_000;
/** A batch takes a small part of a tick, and matches run in the gaps. */
const BATCH = { players: 50, gapMs: 50 };

interface Needs {
  storage: Storage;
  clock: Clock;
  log: Log;
  leaderboards: Leaderboards;
}

/**
 * Brings the Rating board up to date with its players' idleness, at the start and at each
 * midnight. The figures are stored so that a page of the board can be read from an index.
 */
export class RatingFader {
  readonly #needs: Needs;
  #cancel = (): void => {};
  #fadedOn: string | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#check();
  }

  stop(): void {
    this.#cancel();
  }

  #check(): void {
    const today = utcDate(this.#needs.clock.now());
    if (today === this.#fadedOn) this.#checkOnTheHour();
    else this.#fade(today, 0);
  }

  #fade(today: string, afterId: number): void {
    const { storage, clock, log, leaderboards } = this.#needs;
    try {
      const playerIds = storage.ratings.playersAfter(afterId, BATCH.players);
      leaderboards.fadeRatings(playerIds);
      const lastId = playerIds[BATCH.players - 1];
      if (lastId !== undefined) {
        this.#cancel = clock.after(BATCH.gapMs, () => this.#fade(today, lastId));
        return;
      }
      this.#fadedOn = today;
    } catch (error) {
      log.error(error, 'Idle players’ ratings could not be updated, and wait for the next pass');
    }
    this.#checkOnTheHour();
  }

  #checkOnTheHour(): void {
    const { clock } = this.#needs;
    this.#cancel = clock.after(HOUR_MS - (clock.now() % HOUR_MS), () => this.#check());
  }
}
