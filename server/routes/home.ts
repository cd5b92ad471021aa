import type { FastifyInstance } from 'fastify';
import { games } from '../play/catalogue.ts';
import type { Services } from '../services.ts';

const WINS_PER_GAME = 5;

export async function homeRoutes(app: FastifyInstance, services: Services): Promise<void> {
  app.get('/', ({ player }, reply) =>
    reply.page('home/page', {
      unfinished: player ? services.unfinishedFor(player.id) : [],
      latestWins: Object.values(games).map((game) => ({
        game,
        wins: services.results.latestWins(game.id, WINS_PER_GAME),
      })),
    }),
  );
}
