import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { keepForm, type RefusedForm } from '../../../http/errors.ts';
import { readFields } from '../../../http/fields.ts';
import { addressOf } from '../../../http/limits.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Portal } from '../../portal.ts';
import { ADMIN_COOKIE } from '../auth.ts';

const loginForm = z.object({
  password: z.string(),
  // Only another admin page, so that a link to the form cannot lead anywhere else.
  next: z
    .string()
    .regex(/^\/admin(\/[\w-]+)*(\?[!-~]*)?$/)
    .catch('/admin'),
});

function showLogin(reply: FastifyReply, refused?: RefusedForm): Promise<FastifyReply> {
  return reply.page('portal/admin/login', { refused });
}

export async function loginRoutes(app: FastifyInstance, services: Portal): Promise<void> {
  const { adminAuth, config } = services;

  app.get('/login', (_, reply) => showLogin(reply));

  app.post('/login', { errorHandler: keepForm(showLogin) }, (request, reply) => {
    const { password, next } = readFields(loginForm, request.body);
    if (!adminAuth.accepts(password, addressOf(request))) {
      throw new Refusal('forbidden', 'That is not the admin’s password.');
    }
    ADMIN_COOKIE.replace(reply, config, closeSession(request, services), adminAuth.openSession());
    return reply.goTo(next);
  });
}

export async function logoutRoutes(app: FastifyInstance, services: Portal): Promise<void> {
  app.post('/logout', (request, reply) => {
    ADMIN_COOKIE.replace(reply, services.config, closeSession(request, services));
    return reply.goTo('/admin/login');
  });
}

/** Returns the token of the session that this browser had, if it had one. */
function closeSession(request: FastifyRequest, { adminAuth }: Portal): string | undefined {
  const token = ADMIN_COOKIE.tokensOf(request).find((one) => adminAuth.hasSession(one));
  if (token) adminAuth.closeSession(token);
  return token;
}
