import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { readFields, trueOrFalse, wholeNumber } from '../../../http/fields.ts';
import { isHtmx } from '../../../http/rendering.ts';
import type { Portal } from '../../portal.ts';

const scorePath = z.object({ id: wholeNumber('A score’s number', 1, Number.MAX_SAFE_INTEGER) });
const hidingForm = z.object({ hidden: trueOrFalse('Hidden') });

export async function scoreRoutes(
  app: FastifyInstance,
  { scores, catalogue }: Portal,
): Promise<void> {
  app.get('/scores/:id', (request, reply) => {
    const { id } = readFields(scorePath, request.params);
    const { score, explanation } = scores.open(id);
    const game = catalogue.require(score.game).listing;
    return reply.page('portal/admin/scores/page', { score, game, earning: explanation });
  });

  app.post('/scores/:id', async (request, reply) => {
    const { id } = readFields(scorePath, request.params);
    const score = await scores.setHidden(id, readFields(hidingForm, request.body).hidden);
    return isHtmx(request)
      ? reply.fragment('portal/admin/scores/visibility', { score })
      : reply.goTo(`/admin/scores/${id}`);
  });
}
