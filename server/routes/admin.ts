import type { FastifyInstance } from 'fastify';
import { adminGuard } from '../plugins/admin-guard.ts';
import type { Services } from '../services.ts';
import { leaderboardRoutes } from './admin/leaderboards.ts';
import { logRoutes } from './admin/log.ts';
import { loginRoutes, logoutRoutes } from './admin/login.ts';
import { metricsRoutes } from './admin/metrics.ts';
import { overviewRoutes } from './admin/overview.ts';
import { playerRoutes } from './admin/player.ts';
import { playerListRoutes } from './admin/players.ts';
import { liveRoomRoutes } from './admin/rooms.ts';
import { scoreRoutes } from './admin/scores.ts';

/** Their paths are relative to /admin, and they need no guard of their own. */
const GUARDED_ROUTES = [
  logoutRoutes,
  metricsRoutes,
  overviewRoutes,
  leaderboardRoutes,
  scoreRoutes,
  playerListRoutes,
  playerRoutes,
  liveRoomRoutes,
  logRoutes,
];

export async function adminRoutes(app: FastifyInstance, services: Services): Promise<void> {
  app.addHook('onRoute', (route) => {
    route.config = { ...route.config, makesNoGuest: true };
  });
  app.addHook('onRequest', async (_, reply) => {
    reply.headers({ 'cache-control': 'private, no-store', 'x-robots-tag': 'noindex' });
  });

  await app.register(loginRoutes, { ...services, prefix: '/admin' });
  await app.register(async (guarded) => {
    await guarded.register(adminGuard, services);
    for (const routes of GUARDED_ROUTES) {
      await guarded.register(routes, { ...services, prefix: '/admin' });
    }
  });
}
