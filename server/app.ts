import cookie from '@fastify/cookie';
import formbody from '@fastify/formbody';
import Fastify, { type FastifyInstance } from 'fastify';
import type { Clock } from './clock.ts';
import type { Config } from './config.ts';
import { createLogger } from './log/logger.ts';
import { assets } from './plugins/assets.ts';
import { errors, refuseBadAddress } from './plugins/errors.ts';
import { guests } from './plugins/guests.ts';
import { headers } from './plugins/headers.ts';
import { limits } from './plugins/limits.ts';
import { measuring } from './plugins/measuring.ts';
import { originGuard } from './plugins/origin-guard.ts';
import { playGuard } from './plugins/play-guard.ts';
import { playerCookie } from './plugins/player-cookie.ts';
import { rendering } from './plugins/rendering.ts';
import { repeats } from './plugins/repeats.ts';
import { shutdown } from './plugins/shutdown.ts';
import { sockets } from './plugins/sockets.ts';
import { adminRoutes } from './routes/admin.ts';
import { healthRoutes } from './routes/health.ts';
import { homeRoutes } from './routes/home.ts';
import { huntRoutes } from './routes/hunt.ts';
import { huntRunRoutes } from './routes/hunt-runs.ts';
import { leaderboardRoutes } from './routes/leaderboards.ts';
import { lightsOutRoutes } from './routes/lights-out.ts';
import { meRoutes } from './routes/me.ts';
import { phackManRoutes } from './routes/phack-man.ts';
import { phackManRunRoutes } from './routes/phack-man-runs.ts';
import { phackManScreenRoutes } from './routes/phack-man-screens.ts';
import { replayRoutes } from './routes/replays.ts';
import { roomRoutes } from './routes/rooms.ts';
import { sessionRoutes } from './routes/sessions.ts';
import { settingsRoutes } from './routes/settings.ts';
import { unfinishedRoutes } from './routes/unfinished.ts';
import { webAppRoutes } from './routes/web-app.ts';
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
