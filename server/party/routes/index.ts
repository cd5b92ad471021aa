import type { FastifyInstance } from 'fastify';
import { matchRoutes } from '../../games/lights-out/routes/match.ts';
import type { Services } from '../../main/services.ts';
import { doorRoutes } from './door.ts';
import { limitGuesses } from './guesses.ts';
import { hostRoutes } from './host.ts';
import { liveRoutes } from './live.ts';
import { lobbyRoutes } from './lobby.ts';

export async function roomRoutes(app: FastifyInstance, services: Services): Promise<void> {
  limitGuesses(app, services.rooms);
  for (const routes of [doorRoutes, lobbyRoutes, hostRoutes, matchRoutes, liveRoutes]) {
    await app.register(routes, services);
  }
}
