import compress from '@fastify/compress';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../main/services.ts';
import { games } from './catalogue.ts';

const BESTS_PER_GAME = 5;

export async function homeRoutes(app: FastifyInstance, services: Services): Promise<void> {
  // The drawings are inline, which makes this the one page worth compressing as it is sent.
  await app.register(compress, { globalDecompression: false });

  app.get('/', ({ player }, reply) =>
    reply.page('portal/home/page', {
      unfinished: player ? services.unfinishedFor(player.id) : [],
      dailies: {
        hunt: services.hunts.shelf.dailyStateOf(player),
        'phack-man': services.phackRuns.shelf.dailyStateOf(player),
      },
      recentBests: Object.values(games).map((game) => ({
        game,
        bests: services.results.recentBests(game.id, BESTS_PER_GAME),
      })),
    }),
  );
}
