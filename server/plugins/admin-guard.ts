import type { FastifyReply, FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import type { Services } from '../services.ts';
import { addressOf } from './limits.ts';
import { isHtmx } from './rendering.ts';

export const ADMIN_COOKIE = 'curfew_admin';

/** Refuses every route of its scope to anyone without the admin's cookie or password. */
export const adminGuard = fp<Services>(async (app, { adminDoor }) => {
  function isAdmin(request: FastifyRequest): boolean {
    const token = request.cookies[ADMIN_COOKIE];
    if (token && adminDoor.hasSession(token)) return true;
    const password = basicPassword(request);
    return password !== undefined && adminDoor.accepts(password, addressOf(request));
  }

  app.addHook('onRequest', async (request, reply) => {
    if (!isAdmin(request)) return turnAway(request, reply.code(401));
  });
});

function basicPassword({ headers }: FastifyRequest): string | undefined {
  const encoded = headers.authorization?.match(/^Basic +(\S+)$/i)?.[1];
  if (!encoded) return undefined;
  const pair = Buffer.from(encoded, 'base64').toString();
  return pair.slice(pair.indexOf(':') + 1);
}

function turnAway(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
  if (isHtmx(request)) return reply.goTo('/admin/login');
  // A browser would answer a Basic challenge with a dialog of its own, which has no way out again.
  const scheme = request.headers.accept?.includes('text/html') ? 'Cookie' : 'Basic';
  return reply
    .header('www-authenticate', `${scheme} realm="Curfew Arcade admin"`)
    .page('admin/login', { next: request.method === 'GET' ? request.url : undefined });
}
