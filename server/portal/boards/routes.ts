import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { oneOf, optional, readFields, wholeNumber } from '../../http/fields.ts';
import { isHtmx } from '../../http/rendering.ts';
import { template } from '../../http/templates.ts';
import { boardCalled } from '../catalogue.ts';
import type { Board, GameListing } from '../listing.ts';
import type { Portal } from '../portal.ts';
import { type BoardPage, pageOfRank, type RankedRow } from './leaderboards.ts';
import { firstDateOf, PERIODS, type Period, periodTitle } from './periods.ts';

interface Leaderboard extends BoardPage {
  game: GameListing;
  boards: Board[];
  board: Board;
  noteTitle: string | undefined;
  period: Period;
  /** The day or week shown, unless it is the present one. `day` is its first. */
  otherPeriod: { day: string; title: string } | undefined;
  page: number;
  ownRow: RankedRow | undefined;
  ownPage: number | undefined;
  /** What the viewer still needs in order to be listed, such as "2 more rated matches". */
  toQualify: string | undefined;
}

const boardPage = template<Leaderboard>('portal/leaderboards/page');
const boardFragment = template<Leaderboard>('portal/leaderboards/board');

const boardQuery = z.object({
  board: optional(z.string().trim().toLowerCase()),
  period: optional(oneOf('The period', PERIODS)),
  day: optional(z.string().trim().pipe(z.iso.date('The day must be a date such as 2026-10-31.'))),
  page: optional(wholeNumber('The page', 1, 1_000_000)),
});

export async function leaderboardRoutes(
  app: FastifyInstance,
  { leaderboards, calendar, catalogue }: Portal,
): Promise<void> {
  app.get('/leaderboards', (_, reply) => reply.redirect(`/leaderboards/${catalogue.firstGameId}`));

  app.get<{ Params: { game: string } }>('/leaderboards/:game', (request, reply) => {
    const game = catalogue.require(request.params.game).listing;
    const query = readFields(boardQuery, request.query);
    const { board: boardId, day, period = day ? 'today' : 'all', page = 1 } = query;
    const board = boardId ? boardCalled(game, boardId) : leaderboards.firstInUse(game, period);

    const today = calendar.today();
    const date = day ?? today;
    const start = firstDateOf(period, date);
    const otherPeriod =
      period === 'all' || start === firstDateOf(period, today)
        ? undefined
        : { day: start, title: periodTitle(period, date) };

    const choice = { game: game.id, board: board.id, period, date };
    const { player } = request;
    const { rows, hasMore } = leaderboards.page(choice, page);
    // Counting a rank walks the board from the top, as finding the page has just done.
    const ownRow =
      player &&
      (rows.find(({ playerId }) => playerId === player.id) ?? leaderboards.rowOf(choice, player));
    const shortfall = ownRow || player?.bannedAt ? 0 : leaderboards.shortfallOf(choice, player);
    const model = {
      game,
      boards: leaderboards.offered(game, board),
      board,
      noteTitle: board.noteTitle,
      period,
      otherPeriod,
      page,
      rows,
      hasMore,
      ownRow,
      ownPage: ownRow && pageOfRank(ownRow.rank),
      toQualify: describeShortfall(board, shortfall),
    };
    return isHtmx(request) ? reply.fragment(boardFragment, model) : reply.page(boardPage, model);
  });
}

function describeShortfall({ minimum }: Board, shortfall: number): string | undefined {
  if (!minimum || shortfall === 0) return undefined;
  return `${shortfall} more ${shortfall === 1 ? minimum.one : minimum.many}`;
}
