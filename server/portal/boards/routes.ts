import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { oneOf, optional, readFields, wholeNumber } from '../../http/fields.ts';
import { isHtmx } from '../../http/rendering.ts';
import { boardCalled } from '../catalogue.ts';
import type { Portal } from '../portal.ts';
import { pageOfRank } from './leaderboards.ts';
import { PERIODS, periodStart, utcDate } from './periods.ts';

const boardQuery = z.object({
  board: optional(z.string().trim().toLowerCase()),
  period: optional(oneOf('The period', PERIODS)),
  day: optional(z.string().trim().pipe(z.iso.date('The day must be a date such as 2026-10-31.'))),
  page: optional(wholeNumber('The page', 1, 1_000_000)),
});

export async function leaderboardRoutes(
  app: FastifyInstance,
  { leaderboards, clock, catalogue }: Portal,
): Promise<void> {
  app.get('/leaderboards', (_, reply) => reply.redirect(`/leaderboards/${catalogue.firstGameId}`));

  app.get<{ Params: { game: string } }>('/leaderboards/:game', (request, reply) => {
    const game = catalogue.require(request.params.game).listing;
    const query = readFields(boardQuery, request.query);
    const { board: boardId, day, period = day ? 'today' : 'all', page = 1 } = query;
    const board = boardId ? boardCalled(game, boardId) : leaderboards.firstInUse(game, period);

    const at = day ? Date.parse(day) : clock.now();
    const start = periodStart(period, at);
    /** The first day of the period, unless that is the present one. */
    const otherDay = start === periodStart(period, clock.now()) ? undefined : utcDate(start);

    const choice = { game: game.id, board: board.id, period, at };
    const { player } = request;
    const { rows, hasMore } = leaderboards.page(choice, page);
    // Counting a rank walks the board from the top, as finding the page has just done.
    const ownRow =
      player &&
      (rows.find(({ playerId }) => playerId === player.id) ?? leaderboards.rowOf(choice, player));
    const ownPage = ownRow && pageOfRank(ownRow.rank);
    const shortfall = ownRow || player?.bannedAt ? 0 : leaderboards.shortfallOf(choice, player);
    const data = { game, board, period, otherDay, page, ownRow, ownPage, shortfall, rows, hasMore };
    return isHtmx(request)
      ? reply.fragment('portal/leaderboards/board', data)
      : reply.page('portal/leaderboards/page', data);
  });
}
