import type { FastifyInstance } from 'fastify';
import type { Services } from '../services.ts';
import { doorRoutes } from './rooms/door.ts';
import { limitGuesses } from './rooms/guesses.ts';
import { hostRoutes } from './rooms/host.ts';
import { liveRoutes } from './rooms/live.ts';
import { lobbyRoutes } from './rooms/lobby.ts';
import { matchRoutes } from './rooms/match.ts';

export async function roomRoutes(app: FastifyInstance, services: Services): Promise<void> {
  limitGuesses(app, services.rooms);
  for (const routes of [doorRoutes, lobbyRoutes, hostRoutes, matchRoutes, liveRoutes]) {
    await app.register(routes, services);
  }
}
