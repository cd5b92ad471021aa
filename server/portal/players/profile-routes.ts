import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import { keepForm, type RefusedForm } from '../../http/errors.ts';
import { optional, readFields, wholeNumber } from '../../http/fields.ts';
import { playerOf } from '../../http/player-cookie.ts';
import { isHtmx } from '../../http/rendering.ts';
import type { Portal } from '../portal.ts';

const pageQuery = z.object({ page: optional(wholeNumber('The page', 1, 1_000_000)) });
const nameForm = z.object({ name: z.string() });

export async function meRoutes(app: FastifyInstance, services: Portal): Promise<void> {
  const { players, results, leaderboards, achievements } = services;

  function showProfile(reply: FastifyReply, refused?: RefusedForm): Promise<FastifyReply> {
    const { player } = reply.request;
    const { page = 1 } = readFields(pageQuery, reply.request.query);
    return reply.page('portal/me/page', {
      refused,
      unfinished: player ? services.catalogue.unfinishedFor(player.id) : [],
      page,
      history: player ? results.historyOf(player.id, page) : { rows: [], hasMore: false },
      records: services.catalogue.listings.map((game) => ({
        game,
        bests: player ? leaderboards.bestsOf(game, player) : [],
        achievements: achievements.progressIn(game, player?.id),
      })),
    });
  }

  app.get('/me', (_, reply) => showProfile(reply));

  app.get('/standing', (_, reply) => reply.page('portal/me/standing'));

  const renaming = { errorHandler: keepForm(showProfile), config: { welcomesNewcomers: true } };

  app.post('/me', renaming, (request, reply) => {
    const { name } = readFields(nameForm, request.body);
    request.player = players.rename(playerOf(request), name);
    return isHtmx(request) ? reply.fragment('portal/me/renamed') : reply.goTo('/me');
  });
}
