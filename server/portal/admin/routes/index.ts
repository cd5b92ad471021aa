import type { FastifyInstance } from 'fastify';
import type { Services } from '../../../main/services.ts';
import { ADMIN_COOKIE, adminGuard } from '../auth.ts';
import { leaderboardRoutes } from './leaderboards.ts';
import { logRoutes } from './log.ts';
import { loginRoutes, logoutRoutes } from './login.ts';
import { metricsRoutes } from './metrics.ts';
import { overviewRoutes } from './overview.ts';
import { playerRoutes } from './player.ts';
import { playerListRoutes } from './players.ts';
import { scoreRoutes } from './scores.ts';

/** Their paths are relative to /admin, and they need no guard of their own. */
const GUARDED_ROUTES = [
  logoutRoutes,
  metricsRoutes,
  overviewRoutes,
  leaderboardRoutes,
  scoreRoutes,
  playerListRoutes,
  playerRoutes,
  logRoutes,
];

export async function adminRoutes(app: FastifyInstance, services: Services): Promise<void> {
  app.addHook('onRoute', (route) => {
    route.config = { ...route.config, makesNoGuest: true, sessionCookie: ADMIN_COOKIE };
  });
  app.addHook('onRequest', async (_, reply) => {
    reply.headers({ 'cache-control': 'private, no-store', 'x-robots-tag': 'noindex' });
  });

  await app.register(loginRoutes, { ...services, prefix: '/admin' });
  await app.register(async (guarded) => {
    await guarded.register(adminGuard, services);
    for (const routes of [...GUARDED_ROUTES, services.catalogue.rooms.adminRoutes]) {
      await guarded.register(routes, { ...services, prefix: '/admin' });
    }
  });
}
