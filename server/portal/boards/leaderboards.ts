import type { Player } from '../../../db/portal/players.ts';
import type { Ladder, LadderRow } from '../../../db/portal/standings.ts';
import type { Storage } from '../../../db/storage.ts';
import type { Calendar } from '../../platform/calendar.ts';
import type { Catalogue } from '../catalogue.ts';
import type { Board, GameId, GameListing } from '../listing.ts';
import { type Period, periodKey } from './periods.ts';
import { shortfall } from './tally.ts';

const ROWS_PER_PAGE = 20;

export interface BoardChoice {
  game: GameId;
  board: string;
  period: Period;
  /** A date in the day or week, if it is not today's. */
  date?: string;
}

export interface RankedRow extends LadderRow {
  rank: number;
}

export interface BoardPage {
  rows: RankedRow[];
  hasMore: boolean;
}

export interface Best extends RankedRow {
  board: Board;
}

export function pageOfRank(rank: number): number {
  return Math.ceil(rank / ROWS_PER_PAGE);
}

interface Services {
  storage: Storage;
  calendar: Calendar;
  catalogue: Catalogue;
}

/** Reads the boards. `Standings` writes them. */
export class Leaderboards {
  readonly #storage: Storage;
  readonly #calendar: Calendar;
  readonly #catalogue: Catalogue;

  constructor({ storage, calendar, catalogue }: Services) {
    this.#storage = storage;
    this.#calendar = calendar;
    this.#catalogue = catalogue;
  }

  /** Pages count from 1. */
  page(choice: BoardChoice, page: number): BoardPage {
    const offset = (page - 1) * ROWS_PER_PAGE;
    const rows = this.#storage.standings.rows(this.#ladder(choice), offset, ROWS_PER_PAGE + 1);
    return {
      rows: rows
        .slice(0, ROWS_PER_PAGE)
        .map((row, index) => ({ ...row, rank: offset + index + 1 })),
      hasMore: rows.length > ROWS_PER_PAGE,
    };
  }

  rowOf(choice: BoardChoice, player: Player): RankedRow | undefined {
    const ladder = this.#ladder(choice);
    const standing = this.#storage.standings.find(ladder, player.id);
    if (!standing || standing.value === null) return undefined;
    const { value, note, reachedAt } = standing;
    const row = { playerId: player.id, value, note, reachedAt };
    const rank = this.#storage.standings.countAhead(ladder, row) + 1;
    return { ...row, playerName: player.name, avatar: player.avatar, rank };
  }

  /** How far a player who is not on a board is from its minimum, if it has one. */
  shortfallOf(choice: BoardChoice, player: Player | undefined): number {
    const board = this.#catalogue.board(choice);
    if (!board.minimum) return 0;
    const ladder = this.#ladder(board.tally === 'rating' ? { ...choice, period: 'all' } : choice);
    const standing = player && this.#storage.standings.find(ladder, player.id);
    return Math.max(1, shortfall(board, standing?.outOf ?? 0));
  }

  /** The player's all-time row on each board that lists them. */
  bestsOf(game: GameListing, player: Player): Best[] {
    const played = new Set(this.#storage.standings.boardsOf(player.id, game.id));
    return game.boards
      .filter(({ id }) => played.has(id))
      .flatMap((board) => {
        const row = this.rowOf({ game: game.id, board: board.id, period: 'all' }, player);
        return row ? [{ ...row, board }] : [];
      });
  }

  /** The board to open with: a young arcade should show its few scores, not an empty page. */
  firstInUse({ id: game, boards }: GameListing, period: Period): Board {
    return boards.find(({ id }) => this.#hasRows({ game, board: id, period })) ?? boards[0];
  }

  /** The boards that a game's page lets a visitor choose from. */
  offered({ id: game, boards }: GameListing, shown: Board): Board[] {
    return boards.filter(
      (board) =>
        !board.isRetired ||
        board === shown ||
        this.#hasRows({ game, board: board.id, period: 'all' }),
    );
  }

  #hasRows(choice: BoardChoice): boolean {
    return this.#storage.standings.rows(this.#ladder(choice), 0, 1).length > 0;
  }

  #ladder({ game, board, period, date }: BoardChoice): Ladder {
    if (period === 'all') return { game, board, period };
    return { game, board, period: periodKey(period, date ?? this.#calendar.today()) };
  }
}
