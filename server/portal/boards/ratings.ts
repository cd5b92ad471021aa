import { RATING_BOARD } from '../../../db/portal/ratings.ts';
import { resultKey } from '../../../db/portal/results.ts';
import type { Storage } from '../../../db/storage.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Catalogue } from '../catalogue.ts';
import type { FinishedGame, Results } from './results.ts';
import { rate, shown, skillAt, UNRATED } from './skill.ts';
import { shortfall } from './tally.ts';

/** One person's part in a match. Equals share a placing, and 1 is best. */
export interface Finish extends FinishedGame {
  placing: number;
}

export interface RatingChange {
  rating: number;
  change: number;
  /** Until the player is on the Rating board. */
  matchesLeft: number;
}

/** Records a match for all the people in it, and rates them against each other. */
export class Ratings {
  readonly #storage: Storage;
  readonly #clock: Clock;
  readonly #catalogue: Catalogue;
  readonly #results: Results;

  constructor(storage: Storage, clock: Clock, results: Results, catalogue: Catalogue) {
    this.#storage = storage;
    this.#clock = clock;
    this.#catalogue = catalogue;
    this.#results = results;
  }

  /** For a match that says nothing of skill. All or nothing, and once. */
  recordUnrated(finishes: readonly FinishedGame[]): void {
    this.#storage.transaction(() => {
      for (const finish of finishes) this.#results.record(finish);
    });
  }

  /** All or nothing, and once. Returns the changes by each finish's key. */
  recordMatch(finishes: readonly Finish[]): Map<string, RatingChange> {
    const { players, ratings, results } = this.#storage;
    const now = this.#clock.now();
    return this.#storage.transaction(() => {
      const field = finishes
        .filter(({ game, key }) => !results.find(resultKey(game, key)))
        .map((finish) => {
          const stored = ratings.find(finish.playerId, finish.game);
          return {
            finish,
            placing: finish.placing,
            skill: stored ? skillAt(stored, now) : UNRATED,
          };
        });
      const changes = new Map<string, RatingChange>();
      for (const { finish, skill } of field) {
        // Someone who signs in mid-match can hold two seats, and is no rival to themselves.
        const rivals = field.filter((other) => other.finish.playerId !== finish.playerId);
        if (rivals.length === 0 || !players.find(finish.playerId)) {
          this.#results.record(finish);
          continue;
        }
        const after = rate(skill, finish.placing, rivals);
        this.#results.record(withEntry(finish, shown(after)));
        ratings.put(finish.playerId, finish.game, after, now);
        changes.set(finish.key, {
          rating: shown(after),
          change: shown(after) - shown(skill),
          matchesLeft: this.#matchesLeft(finish),
        });
      }
      return changes;
    });
  }

  #matchesLeft({ game, playerId }: Finish): number {
    const ladder = { game, board: RATING_BOARD, period: 'all' };
    const played = this.#storage.standings.find(ladder, playerId)?.outOf ?? 0;
    return shortfall(this.#catalogue.board(game, RATING_BOARD), played);
  }
}

function withEntry(finish: Finish, amount: number): Finish {
  const entries = [...finish.report.entries, { board: RATING_BOARD, amount, outOf: 1 }];
  return { ...finish, report: { ...finish.report, entries } };
}
