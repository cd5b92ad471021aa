import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { keepForm, type RefusedForm } from '../../http/errors.ts';
import { readFields } from '../../http/fields.ts';
import { addressOf } from '../../http/limits.ts';
import { template } from '../../http/templates.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Portal } from '../portal.ts';
import { ADMIN_COOKIE, adminGuard, loginPage } from './auth.ts';
import type { Overview } from './charts.ts';
import { logRoutes, playerListRoutes, playerRoutes } from './moderation-routes.ts';
import { scoreListRoutes, scoreRoutes } from './score-routes.ts';

const overviewPage = template<Overview>('portal/admin/overview/page');

const loginForm = z.object({
  password: z.string(),
  // Only another admin page, so that a link to the form cannot lead anywhere else.
  next: z
    .string()
    .regex(/^\/admin(\/[\w-]+)*(\?[!-~]*)?$/)
    .catch('/admin'),
});

/** Their paths are relative to /admin, and they need no guard of their own. */
const GUARDED_ROUTES = [
  logoutRoutes,
  overviewRoutes,
  scoreListRoutes,
  scoreRoutes,
  playerListRoutes,
  playerRoutes,
  logRoutes,
];

export async function adminRoutes(app: FastifyInstance, portal: Portal): Promise<void> {
  app.addHook('onRoute', (route) => {
    route.config = { ...route.config, makesNoGuest: true, sessionCookie: ADMIN_COOKIE };
  });
  app.addHook('onRequest', async (_, reply) => {
    reply.headers({ 'cache-control': 'private, no-store', 'x-robots-tag': 'noindex' });
  });

  await app.register(loginRoutes, { ...portal, prefix: '/admin' });
  await app.register(async (guarded) => {
    await guarded.register(adminGuard, portal);
    const { rooms, adminTabs } = portal.catalogue;
    const pluggedIn = [rooms.adminRoutes, ...adminTabs.map(({ routes }) => routes)];
    for (const routes of [...GUARDED_ROUTES, ...pluggedIn]) {
      await guarded.register(routes, { ...portal, prefix: '/admin' });
    }
  });
}

async function overviewRoutes(app: FastifyInstance, { charts, metrics }: Portal): Promise<void> {
  app.get('/', async (_, reply) => reply.page(overviewPage, await charts.overview()));

  app.get('/metrics', async (_, reply) =>
    reply.type(metrics.registry.contentType).send(await metrics.registry.metrics()),
  );
}

function showLogin(reply: FastifyReply, refused?: RefusedForm): Promise<FastifyReply> {
  return reply.page(loginPage, { refused, next: undefined });
}

async function loginRoutes(app: FastifyInstance, portal: Portal): Promise<void> {
  const { adminAuth, config } = portal;

  app.get('/login', (_, reply) => showLogin(reply));

  app.post('/login', { errorHandler: keepForm(showLogin) }, (request, reply) => {
    const { password, next } = readFields(loginForm, request.body);
    if (!adminAuth.accepts(password, addressOf(request))) {
      throw new Refusal('forbidden', 'That is not the admin’s password.');
    }
    ADMIN_COOKIE.replace(reply, config, closeSession(request, portal), adminAuth.openSession());
    return reply.goTo(next);
  });
}

async function logoutRoutes(app: FastifyInstance, portal: Portal): Promise<void> {
  app.post('/logout', (request, reply) => {
    ADMIN_COOKIE.replace(reply, portal.config, closeSession(request, portal));
    return reply.goTo('/admin/login');
  });
}

/** Returns the token of the session that this browser had, if it had one. */
function closeSession(request: FastifyRequest, { adminAuth }: Portal): string | undefined {
  const token = ADMIN_COOKIE.tokensOf(request).find((one) => adminAuth.hasSession(one));
  if (token) adminAuth.closeSession(token);
  return token;
}
