import cookie from '@fastify/cookie';
import formbody from '@fastify/formbody';
import Fastify, { type FastifyInstance } from 'fastify';
import type { GameFactory } from '../games/module.ts';
import { assets } from '../http/assets.ts';
import { errors, outage, refuseBadAddress } from '../http/errors.ts';
import { guests } from '../http/guests.ts';
import { limits } from '../http/limits.ts';
import { passcodeGuard } from '../http/passcode-guard.ts';
import { playerCookie } from '../http/player-cookie.ts';
import { rendering } from '../http/rendering.ts';
import { repeats } from '../http/repeats.ts';
import { headers, originGuard } from '../http/security.ts';
import { sockets } from '../http/sockets.ts';
import type { ModelGuard } from '../http/templates.ts';
import {
  followHostsAcrossPages,
  limitNewRooms,
  roomRoutes,
  storeRoomsBeforeAnswers,
} from '../party/routes/index.ts';
import type { Clock } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import { createLogger } from '../platform/log.ts';
import type { Metrics } from '../platform/metrics.ts';
import { playGuard } from '../portal/players/access-routes.ts';
import { portalRoutes } from '../portal/routes.ts';
import { type ArenaLinks, createServices, type Services } from './services.ts';

const BODY_LIMIT_BYTES = 16_384;
const REQUEST_ARRIVAL_LIMIT_MS = 30_000;

declare module 'fastify' {
  interface FastifyInstance {
    /** Stops all play, tells every player why, and closes. */
    closeWithNotice(): Promise<void>;
  }
}

interface AppOptions extends ArenaLinks {
  config: Config;
  clock: Clock;
  writeLog(entry: string): void;
  games?: readonly GameFactory[];
  guardModel?: ModelGuard;
}

/** The whole portal, ready to listen. */
export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const { writeLog, games, ...given } = options;
  const { config, clock } = given;
  const app = Fastify({
    loggerInstance: createLogger(clock, writeLog),
    trustProxy: config.trustProxy,
    bodyLimit: BODY_LIMIT_BYTES,
    requestTimeout: REQUEST_ARRIVAL_LIMIT_MS,
    // Node's defaults allow a body the 60 s meant for headers, and look only every 30 s.
    http: { headersTimeout: REQUEST_ARRIVAL_LIMIT_MS, connectionsCheckingInterval: 1000 },
    forceCloseConnections: true,
    frameworkErrors: (_error, _request, reply): void => refuseBadAddress(services.templates, reply),
    routerOptions: { ignoreTrailingSlash: true },
  });
  const services = createServices({ ...given, log: app.log }, games);
  app.addHook('onClose', () => services.close());

  await addPlugins(app, services);
  storeRoomsBeforeAnswers(app, services.rooms);
  followHostsAcrossPages(app, services.rooms);
  await app.register(portalRoutes, services);
  limitNewRooms(app);
  for (const game of services.catalogue.games) await app.register(game.routes);
  await app.register(roomRoutes, services);
  return app;
}

/** What every request passes through. Hooks of one stage run in this order. */
async function addPlugins(app: FastifyInstance, services: Services): Promise<void> {
  await app.register(sockets, services);
  timeRequests(app, services.metrics);
  await app.register(cookie);
  await app.register(formbody);
  // A refused form is shown again, so its fields must be text and never objects.
  app.removeContentTypeParser('application/json');
  await app.register(headers, services);
  await app.register(assets, services);
  await app.register(rendering, services);
  await app.register(errors, services);
  addGracefulClose(app, services);
  await app.register(limits, services);
  // Before anything that could tell a stranger what is inside.
  await app.register(passcodeGuard, services);
  await app.register(playerCookie, services);
  await app.register(originGuard, services);
  await app.register(playGuard);
  // Before `guests`, so that a newcomer's double click makes one guest.
  await app.register(repeats, services);
  await app.register(guests, services);
}

/** No label holds anything that a visitor chose. */
function timeRequests(app: FastifyInstance, metrics: Metrics): void {
  app.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    const route = routeOptions.url;
    const status = `${Math.floor(statusCode / 100)}xx`;
    const labels = route ? { method, route, status } : { method: 'any', route: 'none', status };
    metrics.answered(labels, elapsedTime);
  });
}

/** New requests are refused while the games in play are being ended. */
function addGracefulClose(app: FastifyInstance, services: Services): void {
  let isStopping = false;

  app.addHook('preHandler', async () => {
    if (isStopping) throw outage('restarting');
  });

  app.decorate('closeWithNotice', async () => {
    isStopping = true;
    await services.stopPlay({ withNotice: true });
    await app.close();
  });
}
