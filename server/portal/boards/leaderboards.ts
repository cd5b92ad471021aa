import { isDeepStrictEqual } from 'node:util';
import type { Player } from '../../../db/portal/players.ts';
import { RATING_BOARD } from '../../../db/portal/ratings.ts';
import type { StoredEntry } from '../../../db/portal/results.ts';
import type { Ladder, LadderRow, Rung, Standing } from '../../../db/portal/standings.ts';
import type { Storage } from '../../../db/storage.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Catalogue } from '../catalogue.ts';
import type { Board, GameId, GameListing } from '../listing.ts';
import { type Period, periodKey } from './periods.ts';
import { faded } from './skill.ts';
import { keyOf, rungsAfter, shortfall, standingsFrom } from './tally.ts';

const ROWS_PER_PAGE = 20;

export interface BoardChoice {
  game: GameId;
  board: string;
  period: Period;
  /** A moment in the day or week, if it is not the present one. */
  at?: number;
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

export class Leaderboards {
  readonly #storage: Storage;
  readonly #clock: Clock;
  readonly #catalogue: Catalogue;

  constructor(storage: Storage, clock: Clock, catalogue: Catalogue) {
    this.#storage = storage;
    this.#clock = clock;
    this.#catalogue = catalogue;
  }

  enter(playerId: number, entry: StoredEntry): void {
    const { standings } = this.#storage;
    const rungs = rungsAfter(this.#catalogue, entry, (ladder) => standings.find(ladder, playerId));
    for (const { ladder, standing } of rungs) standings.put(ladder, playerId, standing);
  }

  /** Works a player's standings out afresh, after their results or their ban have changed. */
  rebuild(playerId: number): void {
    const { results, standings } = this.#storage;
    const wanted = standingsFrom(this.#catalogue, results.entriesOf(playerId));
    for (const ladder of this.#ratingLadders) {
      const rung = wanted.get(keyOf(ladder));
      if (rung) rung.standing = this.#faded(playerId, rung);
    }
    // Each standing lies on a page of its own in the ranking's index, so only changes are written.
    for (const { ladder, standing } of standings.allOf(playerId)) {
      const key = keyOf(ladder);
      if (!wanted.has(key)) standings.remove(ladder, playerId);
      else if (isDeepStrictEqual(standing, wanted.get(key)?.standing)) wanted.delete(key);
    }
    for (const { ladder, standing } of wanted.values()) standings.put(ladder, playerId, standing);
  }

  /** Lowers these players on the Rating board by what their idleness has cost them so far. */
  fadeRatings(playerIds: readonly number[]): void {
    const { standings, transaction } = this.#storage;
    const changes = this.#ratingLadders.flatMap((ladder) =>
      playerIds.flatMap((playerId) => {
        const before = standings.find(ladder, playerId);
        const standing = before && this.#faded(playerId, { ladder, standing: before });
        return standing && standing.value !== before.value ? [{ ladder, playerId, standing }] : [];
      }),
    );
    if (changes.length === 0) return;
    transaction(() => {
      for (const { ladder, playerId, standing } of changes)
        standings.put(ladder, playerId, standing);
    });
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
    return { ...row, playerName: player.name, rank };
  }

  /** How many more throws or matches a player who is not on a board needs, if it has a minimum. */
  shortfallOf(choice: BoardChoice, player: Player | undefined): number {
    const board = this.#catalogue.board(choice.game, choice.board);
    if (!board.minimum) return 0;
    const ladder = this.#ladder(board.tally === 'latest' ? { ...choice, period: 'all' } : choice);
    const standing = player && this.#storage.standings.find(ladder, player.id);
    return Math.max(1, shortfall(board, standing?.outOf ?? 0));
  }

  /** The player's all-time row on each board that lists them. */
  bestsOf(game: GameListing, player: Player): Best[] {
    return game.boards.flatMap((board) => {
      const row = this.rowOf({ game: game.id, board: board.id, period: 'all' }, player);
      return row ? [{ ...row, board }] : [];
    });
  }

  /** The board to open with: a young arcade should show its few scores, not an empty page. */
  firstInUse(game: GameListing, period: Period): Board {
    const hasRows = ({ id }: Board): boolean =>
      this.#storage.standings.rows(this.#ladder({ game: game.id, board: id, period }), 0, 1)
        .length > 0;
    return game.boards.find(hasRows) ?? game.boards[0];
  }

  /** Only these fade. A day's or a week's board starts afresh instead. */
  get #ratingLadders(): Ladder[] {
    return this.#catalogue.listings
      .filter(({ boards }) => boards.some(({ id }) => id === RATING_BOARD))
      .map(({ id }) => ({ game: id, board: RATING_BOARD, period: 'all' }));
  }

  #faded(playerId: number, { ladder, standing }: Rung): Standing {
    const skill = this.#storage.ratings.find(playerId, ladder.game);
    if (!skill || shortfall(this.#catalogue.board(ladder.game, ladder.board), standing.outOf) > 0)
      return standing;
    return { ...standing, value: faded(standing.amount, skill, this.#clock.now()) };
  }

  #ladder({ game, board, period, at = this.#clock.now() }: BoardChoice): Ladder {
    return { game, board, period: periodKey(period, at) };
  }
}
