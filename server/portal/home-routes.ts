import compress from '@fastify/compress';
import type { FastifyInstance } from 'fastify';
import type { Portal } from './portal.ts';

const BESTS_PER_GAME = 5;

export async function homeRoutes(app: FastifyInstance, services: Portal): Promise<void> {
  // The drawings are inline, which makes this the one page worth compressing as it is sent.
  await app.register(compress, { globalDecompression: false });

  app.get('/', ({ player }, reply) =>
    reply.page('portal/home/page', {
      joinPath: services.catalogue.rooms.joinPath,
      unfinished: player ? services.catalogue.unfinishedFor(player.id) : [],
      dailies: services.catalogue.games.flatMap((game) =>
        game.dailyStateOf ? [{ game: game.listing, state: game.dailyStateOf(player) }] : [],
      ),
      recentBests: services.catalogue.listings.map((game) => ({
        game,
        bests: services.results.recentBests(game.id, BESTS_PER_GAME),
      })),
    }),
  );
}
