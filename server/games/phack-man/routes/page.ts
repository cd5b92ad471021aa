import type { FastifyInstance } from 'fastify';
import { seedInput } from '../../../portal/seed-field.ts';
import { phackManListing } from '../listing.ts';
import type { PhackServices } from '../play/runs.ts';
import { GUIDE } from '../rules/screens/guide.ts';

export async function phackManRoutes(
  app: FastifyInstance,
  { phackRuns, leaderboards }: PhackServices,
): Promise<void> {
  app.get('/phack-man', ({ player }, reply) =>
    reply.page('phack-man/page', {
      guide: GUIDE,
      seedInput,
      unfinished: player ? phackRuns.shelf.unfinishedFor(player.id) : [],
      dailies: { 'phack-man': phackRuns.shelf.dailyStateOf(player) },
      bests: player ? leaderboards.bestsOf(phackManListing, player) : [],
    }),
  );
}
