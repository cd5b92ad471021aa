import cookie from '@fastify/cookie';
import formbody from '@fastify/formbody';
import Fastify, { type FastifyInstance } from 'fastify';
import { huntRoutes } from '../games/hunt/routes/page.ts';
import { huntRunRoutes } from '../games/hunt/routes/runs.ts';
import { lightsOutRoutes } from '../games/lights-out/routes/page.ts';
import { replayRoutes } from '../games/lights-out/routes/replays.ts';
import { phackManRoutes } from '../games/phack-man/routes/page.ts';
import { phackManRunRoutes } from '../games/phack-man/routes/runs.ts';
import { phackManScreenRoutes } from '../games/phack-man/routes/screens.ts';
import { assets } from '../http/assets.ts';
import { errors, refuseBadAddress } from '../http/errors.ts';
import { guests } from '../http/guests.ts';
import { headers } from '../http/headers.ts';
import { limits } from '../http/limits.ts';
import { measuring } from '../http/measuring.ts';
import { originGuard } from '../http/origin-guard.ts';
import { playerCookie } from '../http/player-cookie.ts';
import { rendering } from '../http/rendering.ts';
import { repeats } from '../http/repeats.ts';
import { shutdown } from '../http/shutdown.ts';
import { sockets } from '../http/sockets.ts';
import { roomRoutes } from '../party/routes/index.ts';
import type { Clock } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import { createLogger } from '../platform/log/logger.ts';
import { adminRoutes } from '../portal/admin/routes/index.ts';
import { leaderboardRoutes } from '../portal/boards/routes.ts';
import { healthRoutes } from '../portal/health-routes.ts';
import { homeRoutes } from '../portal/home-routes.ts';
import { playGuard } from '../portal/players/play-guard.ts';
import { meRoutes } from '../portal/players/profile-routes.ts';
import { sessionRoutes } from '../portal/players/session-routes.ts';
import { settingsRoutes } from '../portal/players/settings-routes.ts';
import { unfinishedRoutes } from '../portal/unfinished-routes.ts';
import { webAppRoutes } from '../portal/web-app-routes.ts';
import { createServices } from './services.ts';

const BODY_LIMIT_BYTES = 16_384;
const REQUEST_ARRIVAL_LIMIT_MS = 30_000;

export interface AppOptions {
  config: Config;
  clock: Clock;
  writeLog(entry: string): void;
}

export async function buildApp({ config, clock, writeLog }: AppOptions): Promise<FastifyInstance> {
  const app = Fastify({
    loggerInstance: createLogger(clock, writeLog),
    trustProxy: config.trustProxy,
    bodyLimit: BODY_LIMIT_BYTES,
    requestTimeout: REQUEST_ARRIVAL_LIMIT_MS,
    // Node's defaults allow a body the 60 s meant for headers, and look only every 30 s.
    http: { headersTimeout: REQUEST_ARRIVAL_LIMIT_MS, connectionsCheckingInterval: 1000 },
    forceCloseConnections: true,
    frameworkErrors: refuseBadAddress,
    routerOptions: { ignoreTrailingSlash: true },
  });
  const services = createServices({ config, clock, log: app.log });
  app.addHook('onClose', () => services.close());

  await app.register(sockets, services);
  await app.register(measuring, services);
  await app.register(cookie);
  await app.register(formbody);
  // A refused form is shown again, so its fields must be text and never objects.
  app.removeContentTypeParser('application/json');
  for (const plugin of [
    headers,
    assets,
    rendering,
    errors,
    shutdown,
    limits,
    playerCookie,
    originGuard,
    playGuard,
    repeats,
    guests,
  ]) {
    await app.register(plugin, services);
  }

  await app.register(healthRoutes, services);
  await app.register(webAppRoutes);
  await app.register(meRoutes, services);
  await app.register(settingsRoutes, services);
  await app.register(sessionRoutes, services);
  await app.register(leaderboardRoutes, services);
  await app.register(homeRoutes, services);
  await app.register(huntRoutes, services);
  await app.register(huntRunRoutes, services);
  await app.register(phackManRoutes, services);
  await app.register(phackManRunRoutes, services);
  await app.register(phackManScreenRoutes, services);
  await app.register(unfinishedRoutes, services);
  await app.register(lightsOutRoutes, services);
  await app.register(roomRoutes, services);
  await app.register(replayRoutes, services);
  await app.register(adminRoutes, services);
  return app;
}
