import type { FastifyInstance } from 'fastify';
import { playsPerDay, scoreSpread } from '../../play/admin/charts.ts';
import { games } from '../../play/catalogue.ts';
import type { Services } from '../../services.ts';

export async function overviewRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const { storage, rooms, clock } = services;

  app.get('/', async (_, reply) => {
    const spreads = [];
    for (const game of Object.values(games)) {
      spreads.push({ game, ...(await scoreSpread(storage.totals, game.id)) });
    }
    return reply.page('admin/overview/page', {
      openRooms: rooms.all.length,
      peopleInRooms: rooms.all.reduce((sum, { members }) => sum + members.all.length, 0),
      playerCount: storage.totals.players(),
      plays: await playsPerDay(storage.totals, clock.now()),
      spreads,
    });
  });
}
