import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import { ADMIN_SESSION_MS } from '../../play/admin/door.ts';
import { Refusal } from '../../play/refusal.ts';
import { ADMIN_COOKIE } from '../../plugins/admin-guard.ts';
import { addressOf } from '../../plugins/limits.ts';
import { usesTls } from '../../plugins/player-cookie.ts';
import type { Services } from '../../services.ts';
import { readFields } from '../fields.ts';
import { keepForm, type RefusedForm } from '../keep-form.ts';

const COOKIE_PATH = '/admin';

const loginForm = z.object({
  password: z.string(),
  // Only another admin page, so that a link to the form cannot lead anywhere else.
  next: z
    .string()
    .regex(/^\/admin(\/[\w-]+)*(\?[!-~]*)?$/)
    .catch('/admin'),
});

function showLogin(reply: FastifyReply, refused?: RefusedForm): Promise<FastifyReply> {
  return reply.page('admin/login', { refused });
}

export async function loginRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const { adminDoor, config } = services;

  app.get('/login', (_, reply) => showLogin(reply));

  app.post('/login', { errorHandler: keepForm(showLogin) }, (request, reply) => {
    const { password, next } = readFields(loginForm, request.body);
    if (!adminDoor.accepts(password, addressOf(request))) {
      throw new Refusal('forbidden', 'That is not the admin’s password.');
    }
    reply.setCookie(ADMIN_COOKIE, adminDoor.openSession(), {
      path: COOKIE_PATH,
      httpOnly: true,
      sameSite: 'strict',
      secure: usesTls(request, config),
      maxAge: ADMIN_SESSION_MS / 1000,
    });
    return reply.goTo(next);
  });
}

export async function logoutRoutes(app: FastifyInstance, { adminDoor }: Services): Promise<void> {
  app.post('/logout', (request, reply) => {
    adminDoor.closeSession(request.cookies[ADMIN_COOKIE] ?? '');
    return reply.clearCookie(ADMIN_COOKIE, { path: COOKIE_PATH }).goTo('/admin/login');
  });
}
