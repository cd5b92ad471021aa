import type { FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import { isHtmx } from '../../http/rendering.ts';

/** Whatever their standing, a player's account and data are theirs. */
const OWN_AFFAIRS = new Set(['/account/password', '/account/delete']);
/** A room's live page is left out: its socket says farewell itself, where a refusal would be retried. */
const ROOM_PAGES = new Set(['/rooms/:code', '/rooms/:code/socket']);

/** Keeps out of every game a player who is banned, or who has yet to replace a one-time password. */
export const playGuard = fp(async (app) => {
  app.addHook('onRequest', async (request, reply) => {
    const { player } = request;
    if (!player || (player.bannedAt === null && !player.hasOneTimePassword)) return;
    if (!isPlay(request)) return;
    reply.code(403);
    return isHtmx(request) ? reply.goTo('/standing') : reply.page('portal/me/standing');
  });
});

/** Every post counts unless it is excused, so that a new game cannot forget to refuse. */
function isPlay({ method, routeOptions: { url, config } }: FastifyRequest): boolean {
  if (url === undefined) return false;
  if (method === 'POST') return !config.makesNoGuest && !OWN_AFFAIRS.has(url);
  return url.includes('/runs/:id') || ROOM_PAGES.has(url);
}
