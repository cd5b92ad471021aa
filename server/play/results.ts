import { type ListedResult, resultKey } from '../../db/results.ts';
import type { Storage } from '../../db/storage.ts';
import type { Clock } from '../clock.ts';
import type { GameId, Report } from '../games/kit/listing.ts';
import type { Achievements } from './achievements.ts';
import type { Leaderboards } from './boards/leaderboards.ts';

export interface FinishedGame {
  /** Unique to this player's part in this game, and the same however often it is handed in. */
  key: string;
  game: GameId;
  playerId: number;
  report: Report;
  /** A page that shows the game afterwards, if there is one. */
  link?: string;
}

/** The one path from any finished game to the history, the boards and the achievements. */
export class Results {
  readonly #storage: Storage;
  readonly #clock: Clock;
  readonly #leaderboards: Leaderboards;
  readonly #achievements: Achievements;

  constructor(
    storage: Storage,
    clock: Clock,
    leaderboards: Leaderboards,
    achievements: Achievements,
  ) {
    this.#storage = storage;
    this.#clock = clock;
    this.#leaderboards = leaderboards;
    this.#achievements = achievements;
  }

  record({ key, game, playerId, report, link }: FinishedGame): void {
    const { achievements, ...outcome } = report;
    const finishedAt = this.#clock.now();
    this.#storage.transaction(() => {
      // A player may delete themselves while their match is still being played.
      if (!this.#storage.players.find(playerId)) return;
      const result = { ...outcome, key: resultKey(game, key), game, playerId, finishedAt };
      if (!this.#storage.results.add({ ...result, link: link ?? null })) return;
      for (const {
        board,
        amount,
        outOf = 0,
        countsAt = finishedAt,
        note = null,
      } of report.entries) {
        const entry = { game, board, amount, outOf, note, countsAt, finishedAt };
        this.#leaderboards.enter(playerId, entry);
      }
      this.#achievements.award(playerId, game, achievements);
    });
  }

  latestOf(playerId: number, limit: number): ListedResult[] {
    return this.#storage.results.latestOf(playerId, limit);
  }

  /** The newest ranked victories in a game, by anyone. */
  latestWins(game: GameId, limit: number): ListedResult[] {
    return this.#storage.results.latestWins(game, limit);
  }
}
