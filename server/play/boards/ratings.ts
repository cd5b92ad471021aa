import glicko2 from 'glicko2-lite';
import { RATING_BOARD, type Skill } from '../../../db/ratings.ts';
import { resultKey } from '../../../db/results.ts';
import type { Storage } from '../../../db/storage.ts';
import type { Clock } from '../../clock.ts';
import type { FinishedGame, Results } from '../results.ts';

const UNRATED: Skill = { rating: 1500, deviation: 350, volatility: 0.06 };

/** One person's part in a match. Equals share a placing, and 1 is best. */
export interface Finish extends FinishedGame {
  placing: number;
}

export interface RatingChange {
  rating: number;
  change: number;
}

/** Records a match for all the people in it, and rates them against each other. */
export class Ratings {
  readonly #storage: Storage;
  readonly #clock: Clock;
  readonly #results: Results;

  constructor(storage: Storage, clock: Clock, results: Results) {
    this.#storage = storage;
    this.#clock = clock;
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
    return this.#storage.transaction(() => {
      const field = finishes
        .filter(({ game, key }) => !results.find(resultKey(game, key)))
        .map((finish) => ({
          finish,
          skill: ratings.find(finish.playerId, finish.game) ?? UNRATED,
        }));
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
        ratings.put(finish.playerId, finish.game, after, this.#clock.now());
        changes.set(finish.key, { rating: shown(after), change: shown(after) - shown(skill) });
      }
      return changes;
    });
  }
}

/** A match counts as a duel with each rival. */
function rate(own: Skill, placing: number, rivals: { finish: Finish; skill: Skill }[]): Skill {
  const duels = rivals.map(({ finish, skill }): [number, number, number] => [
    skill.rating,
    skill.deviation,
    (Math.sign(finish.placing - placing) + 1) / 2,
  ]);
  const { rating, rd, vol } = glicko2(own.rating, own.deviation, own.volatility, duels);
  return { rating, deviation: rd, volatility: vol };
}

/** A cautious figure, so that one lucky match does not top the board. */
function shown({ rating, deviation }: Skill): number {
  return Math.round(rating - deviation);
}

function withEntry(finish: Finish, amount: number): Finish {
  const entries = [...finish.report.entries, { board: RATING_BOARD, amount }];
  return { ...finish, report: { ...finish.report, entries } };
}
