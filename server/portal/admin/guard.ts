import type { FastifyReply, FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import { addressOf } from '../../http/limits.ts';
import { isHtmx } from '../../http/rendering.ts';
import { TokenCookie } from '../../http/token-cookie.ts';
import type { Portal } from '../portal.ts';
import { ADMIN_SESSION_MS } from './door.ts';

export const ADMIN_COOKIE = new TokenCookie({
  name: 'curfew_admin',
  path: '/admin',
  sameSite: 'strict',
  lifeSeconds: ADMIN_SESSION_MS / 1000,
});

/** Refuses every route of its scope to anyone without the admin's cookie or password. */
export const adminGuard = fp<Portal>(async (app, { adminDoor }) => {
  function isAdmin(request: FastifyRequest): boolean {
    const tokens = ADMIN_COOKIE.tokensOf(request);
    if (tokens.some((token) => adminDoor.hasSession(token))) return true;
    // The second arrival of a Sign out is owed the first one's answer.
    const isLeaving = request.routeOptions.url === '/admin/logout';
    if (isLeaving && tokens.some((token) => adminDoor.hasJustClosed(token))) return true;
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
    .page('portal/admin/login', { next: request.method === 'GET' ? request.url : undefined });
}
