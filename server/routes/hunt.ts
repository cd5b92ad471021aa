import type { FastifyInstance } from 'fastify';
import { MAX_UNFINISHED_RUNS } from '../play/hunt/hunts.ts';
import type { Services } from '../services.ts';

export async function huntRoutes(app: FastifyInstance, { hunts }: Services): Promise<void> {
  app.get('/hunt', ({ player }, reply) =>
    reply.page('hunt/page', {
      difficulties: hunts.difficulties,
      unfinished: player ? hunts.unfinishedFor(player.id) : [],
      maxUnfinished: MAX_UNFINISHED_RUNS,
    }),
  );
}
