import { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Mark } from '../../../../db/portal/score-search.ts';
import { oneOf, optional, readFields, trueOrFalse } from '../../../http/fields.ts';
import { isHtmx } from '../../../http/rendering.ts';
import { PERIODS, utcDate } from '../../boards/periods.ts';
import { boardCalled } from '../../catalogue.ts';
import type { Portal } from '../../portal.ts';
import { SORTS } from '../scores/listing.ts';

interface ByGame {
  Params: { game: string };
}

const MAX_SEARCH_LENGTH = 400;

const markField = z
  .string()
  .regex(/^-?\d{1,15}(_\d{1,15}){2}$/, 'That address names no page. It may have been cut short.')
  .transform((text): Mark => {
    const [score = 0, finishedAt = 0, id = 0] = text.split('_').map(Number);
    return { score, finishedAt, id };
  });

const listQuery = z.object({
  name: optional(z.string().trim().max(MAX_SEARCH_LENGTH, 'That is longer than any name.')),
  board: optional(z.string().trim().toLowerCase()),
  period: optional(oneOf('The period', PERIODS)),
  outcome: optional(oneOf('The outcome', ['won', 'lost'])),
  hidden: optional(trueOrFalse('Hidden')),
  sort: optional(oneOf('The order', SORTS)),
  after: optional(markField),
  before: optional(markField),
});

function markText({ score, finishedAt, id }: Mark): string {
  return `${score}_${finishedAt}_${id}`;
}

export async function leaderboardRoutes(
  app: FastifyInstance,
  { scores, clock, catalogue }: Portal,
): Promise<void> {
  app.get('/leaderboards', (_, reply) =>
    reply.redirect(`/admin/leaderboards/${catalogue.firstGameId}`),
  );

  app.get<ByGame>('/leaderboards/:game', async (request, reply) => {
    const game = catalogue.require(request.params.game).listing;
    const { after, before, ...chosen } = readFields(listQuery, request.query);
    const { name, board, period = 'all', outcome, hidden, sort = 'highest' } = chosen;
    const page = await scores.page(game.id, {
      name,
      board: board === undefined ? undefined : boardCalled(game, board),
      period,
      won: outcome && outcome === 'won',
      hidden,
      sort,
      after,
      before,
      signal: request.signal,
    });
    const data = { game, chosen, markText, ...page };
    return isHtmx(request)
      ? reply.fragment('portal/admin/leaderboards/update', data)
      : reply.page('portal/admin/leaderboards/page', data);
  });

  app.get<ByGame>('/leaderboards/:game.csv', (request, reply) => {
    const game = catalogue.require(request.params.game).listing;
    return reply
      .type('text/csv; charset=utf-8')
      .header(
        'content-disposition',
        `attachment; filename="${game.id}-${utcDate(clock.now())}.csv"`,
      )
      .send(Readable.from(scores.csv(game), { objectMode: false }));
  });
}
