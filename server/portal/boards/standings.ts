import { isDeepStrictEqual } from 'node:util';
import type { StoredEntry } from '../../../db/portal/results.ts';
import type { Ladder, LadderStanding, Standing } from '../../../db/portal/standings.ts';
import type { Storage } from '../../../db/storage.ts';
import type { Calendar } from '../../platform/calendar.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Log } from '../../platform/log.ts';
import { BatchJobs } from '../batch-jobs.ts';
import type { Catalogue } from '../catalogue.ts';
import { decayed } from './skill.ts';
import { shortfall, standingsAfter } from './tally.ts';

/** A step of a rebuild reads one entry, or compares or writes one standing. */
export const STEPS_PER_BATCH = 250;

type Rebuild = Generator<void>;

interface Services {
  storage: Storage;
  clock: Clock;
  calendar: Calendar;
  log: Log;
  catalogue: Catalogue;
}

/** Keeps each player's row on each board equal to what their results add up to. */
export class Standings {
  readonly #services: Services;
  readonly #jobs: BatchJobs;
  /** Rebuilds between two batches, by player. One that is dropped from here starts again. */
  readonly #paused = new Map<number, Rebuild>();

  constructor(services: Services) {
    this.#services = services;
    this.#jobs = new BatchJobs({
      clock: services.clock,
      log: services.log,
      name: 'A rebuild of standings',
      pending: () => services.storage.standings.stalePlayerIds(),
      runBatch: (playerId) => this.#continueRebuild(playerId),
    });
  }

  enter(playerId: number, entry: StoredEntry): void {
    const { storage, calendar, catalogue } = this.#services;
    const before = (ladder: Ladder) => storage.standings.find(ladder, playerId);
    const date = calendar.dateOf(entry.countsAt);
    const board = catalogue.board(entry);
    for (const { ladder, standing } of standingsAfter(board, entry, date, before)) {
      storage.standings.put(ladder, playerId, standing);
    }
    // A rebuild that has already read the player's entries would overwrite this one.
    this.#paused.delete(playerId);
  }

  /**
   * Call it in the transaction that changes a player's results or their ban. A short history is
   * rebuilt there and then, and a long one afterwards, in batches: `rebuilt` waits for those.
   */
  rebuild(playerId: number): void {
    this.#paused.delete(playerId);
    // This attempt is not resumed, because the caller's transaction may yet be rolled back.
    const isLong = runBatch(this.#rebuildSteps(playerId));
    this.#services.storage.standings.setStale(playerId, isLong);
    if (isLong) void this.#jobs.runAndLog(playerId);
  }

  /** Never rejects: a rebuild that meets a fault is retried later. */
  async rebuilt(playerId: number): Promise<void> {
    if (!this.#services.storage.standings.isStale(playerId)) return;
    await this.#jobs.run(playerId).catch(() => {});
  }

  /** Lowers these players on every rated board by what their idleness has cost them so far. */
  decayRatings(playerIds: readonly number[]): void {
    const { standings, transaction } = this.#services.storage;
    const changes = this.#decayingLadders.flatMap((ladder) =>
      playerIds.flatMap((playerId) => {
        const before = standings.find(ladder, playerId);
        const standing = before && this.#decayed(playerId, { ladder, standing: before });
        return standing && standing.value !== before.value ? [{ ladder, playerId, standing }] : [];
      }),
    );
    if (changes.length === 0) return;
    transaction(() => {
      for (const { ladder, playerId, standing } of changes) {
        standings.put(ladder, playerId, standing);
      }
    });
  }

  stop(): Promise<void> {
    return this.#jobs.stop();
  }

  #continueRebuild(playerId: number): boolean {
    const { standings, transaction } = this.#services.storage;
    const rebuild = this.#paused.get(playerId) ?? this.#rebuildSteps(playerId);
    // It is put back only once its batch is committed.
    this.#paused.delete(playerId);
    const hasMore = transaction(() => {
      if (standings.isStale(playerId) && runBatch(rebuild)) return true;
      standings.setStale(playerId, false);
      return false;
    });
    if (hasMore) this.#paused.set(playerId, rebuild);
    return hasMore;
  }

  *#rebuildSteps(playerId: number): Rebuild {
    const { storage, catalogue } = this.#services;
    const { standings } = storage;
    const isBanned = storage.players.find(playerId)?.bannedAt !== null;
    const wanted = new Map<string, LadderStanding>();
    if (!isBanned) yield* this.#addUp(playerId, wanted);

    // Each standing lies on a page of its own in the ranking's index, so only changes are written.
    for (const { ladder, standing } of standings.allOf(playerId)) {
      const key = keyOf(ladder);
      if (isDeepStrictEqual(standing, wanted.get(key)?.standing)) wanted.delete(key);
      // A board that is no longer listed cannot be added up, so it keeps what it has.
      else if (!wanted.has(key) && (isBanned || catalogue.findBoard(ladder))) {
        standings.remove(ladder, playerId);
      }
      yield;
    }
    for (const { ladder, standing } of wanted.values()) {
      standings.put(ladder, playerId, standing);
      yield;
    }
  }

  /** Fills `totals` with where the player's entries leave them on every ladder. */
  *#addUp(playerId: number, totals: Map<string, LadderStanding>): Rebuild {
    const { storage, calendar, catalogue } = this.#services;
    const before = (ladder: Ladder) => totals.get(keyOf(ladder))?.standing;
    for (const entry of storage.results.entriesOf(playerId)) {
      const board = catalogue.findBoard(entry);
      const date = calendar.dateOf(entry.countsAt);
      for (const total of board ? standingsAfter(board, entry, date, before) : []) {
        totals.set(keyOf(total.ladder), total);
      }
      yield;
    }
    for (const ladder of this.#decayingLadders) {
      const total = totals.get(keyOf(ladder));
      if (total) total.standing = this.#decayed(playerId, total);
    }
  }

  /** Only all-time ratings decay. A day's or a week's board starts afresh instead. */
  get #decayingLadders(): Ladder[] {
    return this.#services.catalogue.listings.flatMap(({ id: game, boards }) =>
      boards
        .filter(({ tally }) => tally === 'rating')
        .map(({ id: board }) => ({ game, board, period: 'all' })),
    );
  }

  #decayed(playerId: number, { ladder, standing }: LadderStanding): Standing {
    const { storage, calendar, catalogue } = this.#services;
    const skill = storage.ratings.find(playerId, ladder);
    if (!skill || shortfall(catalogue.board(ladder), standing.outOf) > 0) return standing;
    return { ...standing, value: decayed(standing.amount, skill, calendar) };
  }
}

/** Returns whether there is more to do. */
function runBatch(rebuild: Rebuild): boolean {
  for (let step = 0; step < STEPS_PER_BATCH; step++) if (rebuild.next().done) return false;
  return true;
}

function keyOf({ game, board, period }: Ladder): string {
  return `${game} ${board} ${period}`;
}
