import fp from 'fastify-plugin';
import { isHtmx } from '../../http/rendering.ts';
import { isPlay } from '../../http/route-flags.ts';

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
