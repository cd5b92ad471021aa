import type { FastifyInstance } from 'fastify';
import type { Services } from '../../../main/services.ts';
import { playsPerDay, scoreSpread } from '../charts.ts';

export async function overviewRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const { storage, clock, catalogue } = services;

  app.get('/', async (_, reply) => {
    const spreads = [];
    for (const game of catalogue.listings) {
      spreads.push({ game, ...(await scoreSpread(storage.totals, game.id)) });
    }
    return reply.page('portal/admin/overview/page', {
      ...catalogue.rooms.totals(),
      playerCount: storage.totals.players(),
      plays: await playsPerDay(
        storage.totals,
        catalogue.listings.map(({ id }) => id),
        clock.now(),
      ),
      spreads,
    });
  });
}
