import type { FastifyInstance } from 'fastify';
import type { Services } from '../services.ts';
import { doorRoutes } from './rooms/door.ts';
import { liveRoutes } from './rooms/live.ts';
import { lobbyRoutes } from './rooms/lobby.ts';
import { matchRoutes } from './rooms/match.ts';

export async function roomRoutes(app: FastifyInstance, services: Services): Promise<void> {
  for (const routes of [doorRoutes, lobbyRoutes, matchRoutes, liveRoutes]) {
    await app.register(routes, services);
  }
}
