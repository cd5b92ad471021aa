import { type ListedResult, resultKey } from '../../../db/portal/results.ts';
import type { Score } from '../../../db/portal/scores.ts';
import type { Storage } from '../../../db/storage.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Achievements } from '../achievements/achievements.ts';
import type { GameId, GameListing, Report } from '../listing.ts';
import type { Standings } from './standings.ts';

const RECENT_SCORES = 100;
const GAMES_PER_PAGE = 10;

export interface FinishedGame {
  /** Unique to this player's part in this game, and the same however often it is handed in. */
  key: string;
  game: GameId;
  playerId: number;
  report: Report;
  /** A page that shows the game afterwards, if there is one. */
  link?: string;
  /** For a game that may be handed in late. */
  finishedAt?: number;
}

interface Services {
  storage: Storage;
  clock: Clock;
  standings: Standings;
  achievements: Achievements;
}

/** The one path from any finished game to the history, the boards and the achievements. */
export class Results {
  readonly #storage: Storage;
  readonly #clock: Clock;
  readonly #standings: Standings;
  readonly #achievements: Achievements;

  constructor({ storage, clock, standings, achievements }: Services) {
    this.#storage = storage;
    this.#clock = clock;
    this.#standings = standings;
    this.#achievements = achievements;
  }

  record({
    key,
    game,
    playerId,
    report,
    link,
    finishedAt = this.#clock.now(),
  }: FinishedGame): void {
    const { achievements, ...outcome } = report;
    this.#storage.transaction(() => {
      // A player may delete themselves while their match is still being played.
      const player = this.#storage.players.find(playerId);
      if (!player) return;
      const result = { ...outcome, key: resultKey(game, key), game, playerId, finishedAt };
      if (!this.#storage.results.add({ ...result, link: link ?? null })) return;
      // Someone who was banned in mid-game gets these standings if the ban is lifted.
      const entries = player.bannedAt === null ? report.entries : [];
      for (const { board, amount, outOf = 0, countsAt = finishedAt, note = null } of entries) {
        const entry = { game, board, amount, outOf, note, countsAt, finishedAt };
        this.#standings.enter(playerId, entry);
      }
      this.#achievements.award(playerId, game, achievements);
    });
  }

  /** A player's games, newest first. Pages count from 1. */
  historyOf(playerId: number, page: number): { rows: ListedResult[]; hasMore: boolean } {
    const offset = (page - 1) * GAMES_PER_PAGE;
    const rows = this.#storage.results.latestOf(playerId, offset, GAMES_PER_PAGE + 1);
    return { rows: rows.slice(0, GAMES_PER_PAGE), hasMore: rows.length > GAMES_PER_PAGE };
  }

  /** How many times a player has finished a game. */
  countOf(playerId: number, game: string): number {
    return this.#storage.results.countOf(playerId, game);
  }

  /** The best of a game's recent scores on its listed boards, one for each player. */
  recentBests({ id, boards }: GameListing, limit: number): Score[] {
    const listed = boards.map((board) => board.id);
    return this.#storage.scores.recentBests(id, listed, RECENT_SCORES, limit);
  }
}
