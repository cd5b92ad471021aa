import type { Skill } from '../../../db/portal/ratings.ts';
import { resultKey } from '../../../db/portal/results.ts';
import type { BoardKey } from '../../../db/portal/standings.ts';
import type { Storage } from '../../../db/storage.ts';
import type { Calendar } from '../../platform/calendar.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Catalogue } from '../catalogue.ts';
import type { GameId } from '../listing.ts';
import type { FinishedGame, Results } from './results.ts';
import { displayRating, rate, skillToday, UNRATED } from './skill.ts';
import { shortfall } from './tally.ts';

/** One person's part in a match. Equals share a placing, and 1 is best. */
export interface Finish extends FinishedGame {
  placing: number;
}

export interface RatingChange {
  rating: number;
  change: number;
  /** Until the player is listed on the board. */
  matchesLeft: number;
}

interface Services {
  storage: Storage;
  clock: Clock;
  calendar: Calendar;
  catalogue: Catalogue;
  results: Results;
}

interface Participant {
  finish: Finish;
  board: BoardKey;
  placing: number;
  skill: Skill;
}

/** Records a match for all the people in it, and rates them against each other. */
export class Ratings {
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  /** For a match that says nothing of skill. All or nothing, and once. */
  recordUnrated(finishes: readonly FinishedGame[]): void {
    const { storage, results } = this.#services;
    storage.transaction(() => {
      for (const finish of finishes) results.record(finish);
    });
  }

  /**
   * Rates the match on one of its game's rated boards, by default the first. All or nothing, and
   * once. Returns the changes by each finish's key.
   */
  recordMatch(finishes: readonly Finish[], boardId?: string): Map<string, RatingChange> {
    const { storage, clock, calendar, results } = this.#services;
    const now = clock.now();
    return storage.transaction(() => {
      const participants = finishes
        .filter(({ game, key }) => !storage.results.find(resultKey(game, key)))
        .map((finish): Participant => {
          const board = this.#ratedBoard(finish.game, boardId);
          const stored = storage.ratings.find(finish.playerId, board);
          const skill = stored ? skillToday(stored, calendar) : UNRATED;
          return { finish, board, placing: finish.placing, skill };
        });
      const changes = new Map<string, RatingChange>();
      for (const participant of participants) {
        const { finish } = participant;
        // Someone who signs in mid-match can hold two seats, and is no rival to themselves.
        const rivals = participants.filter((other) => other.finish.playerId !== finish.playerId);
        if (rivals.length === 0 || !storage.players.find(finish.playerId)) results.record(finish);
        else changes.set(finish.key, this.#recordRated(participant, rivals, now));
      }
      return changes;
    });
  }

  #recordRated(participant: Participant, rivals: Participant[], now: number): RatingChange {
    const { storage, catalogue, results } = this.#services;
    const { finish, board, placing, skill } = participant;
    const after = rate(skill, placing, rivals);
    const rating = displayRating(after);
    const entries = [...finish.report.entries, { board: board.board, amount: rating, outOf: 1 }];
    results.record({ ...finish, report: { ...finish.report, entries } });
    storage.ratings.put(finish.playerId, board, { ...after, ratedAt: now });
    const played = storage.standings.find({ ...board, period: 'all' }, finish.playerId)?.outOf;
    return {
      rating,
      change: rating - displayRating(skill),
      matchesLeft: shortfall(catalogue.board(board), played ?? 0),
    };
  }

  #ratedBoard(game: GameId, boardId: string | undefined): BoardKey {
    const board = this.#services.catalogue
      .find(game)
      ?.listing.boards.find(({ id, tally }) => tally === 'rating' && id === (boardId ?? id));
    if (!board) throw new Error(`${game} lists no such rated board`);
    return { game, board: board.id };
  }
}
