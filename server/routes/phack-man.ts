import type { FastifyInstance } from 'fastify';
import { GUIDE } from '../games/phack-man/screens/guide.ts';
import { games } from '../play/catalogue.ts';
import type { Services } from '../services.ts';
import { seedInput } from './fields.ts';

export async function phackManRoutes(
  app: FastifyInstance,
  { phackRuns, leaderboards }: Services,
): Promise<void> {
  app.get('/phack-man', ({ player }, reply) =>
    reply.page('phack-man/page', {
      guide: GUIDE,
      seedInput,
      unfinished: player ? phackRuns.shelf.unfinishedFor(player.id) : [],
      dailies: { 'phack-man': phackRuns.shelf.dailyStateOf(player) },
      bests: player ? leaderboards.bestsOf(games['phack-man'], player) : [],
    }),
  );
}
