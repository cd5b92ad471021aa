import type { FastifyReply, FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import type { Services } from '../main/services.ts';
import { ExpiringMap } from '../platform/expiring-map.ts';
import { Refusal } from '../platform/refusal.ts';
import { explain } from './errors.ts';
import { addressOf } from './limits.ts';
import { PLAYER_COOKIE } from './player-cookie.ts';
import { stampOf } from './stamps.ts';

/** They start a game for whoever is there, whatever became of the page's player. */
const PLAY = new Set([
  '/hunt/runs',
  '/hunt/daily',
  '/phack-man/runs',
  '/phack-man/daily',
  '/lights-out/quick',
  '/lights-out/rooms',
  '/rooms/join',
]);
/** They make a guest of a newcomer, but not of someone who means the player that they were. */
const INTRODUCTIONS = new Set(['/me', '/account']);
/** To all but their player these do not exist. */
const PRIVATE = /\/(runs|saves)\/:id/;
const REDIRECT_MS = 10_000;

const SIGNED_OUT = 'You are signed out, so nothing was done. Sign in, and try again.';
const SOMEONE_ELSE =
  'You are signed out, and this browser is now another player’s, so nothing was done. Reload the page.';
const COOKIES_BLOCKED =
  'Your browser blocks cookies, and the arcade needs one to know whose game is whose. Allow cookies for this site, then try again.';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Set on the few posts that need no player, such as signing in. */
    makesNoGuest?: boolean;
  }
}

/**
 * Who a post acts for. Only the routes listed above make a guest. Any other needs the player whose
 * page it came from, so a new route cannot act on a stand-in for someone whose session has ended.
 */
export const guests = fp<Services>(async (app, { players, clock }) => {
  function isSignedOut(request: FastifyRequest): boolean {
    const { method, player, routeOptions } = request;
    const { url, config } = routeOptions;
    if (!url || PLAY.has(url) || (method !== 'POST' && url !== '/account/export')) return false;
    // Signing out needs no player, but must spare one who has signed in since.
    if (config.makesNoGuest && !(player && url === '/sign-out')) return false;
    const stamp = stampOf(request);
    if (stamp?.playerId) return players.heirOf(stamp.playerId) !== player?.id;
    if (player) return false;
    return !INTRODUCTIONS.has(url) || (!stamp && PLAYER_COOKIE.wasIssuedHere(request));
  }

  app.addHook('preValidation', (request, reply, done) => {
    if (!isSignedOut(request)) return done();
    const status = PRIVATE.test(request.routeOptions.url ?? '') ? 404 : 403;
    const message = request.player ? SOMEONE_ELSE : SIGNED_OUT;
    explain(reply, status, message, { isSignedOut: true }).catch(done);
  });

  const newGuests = app.rate({ of: 'new players', seconds: 600, perAddress: 300 });

  app.addHook('preHandler', async (request, reply) => {
    if (request.player || request.method !== 'POST' || request.is404) return;
    if (request.routeOptions.config.makesNoGuest) return;
    await newGuests.spend(request, reply);
    reply.becomePlayer(players.addGuest());
  });

  /** Browsers that were given their first cookie, and are on their way to the page that follows. */
  const expected = new ExpiringMap<string, true>(clock, REDIRECT_MS);

  app.addHook('onSend', (request, reply, _payload, done) => {
    const { headers, player } = request;
    const isFirstCookie = player && !headers.cookie && headers.referer;
    const path = isFirstCookie && destinationOf(reply);
    if (path) expected.set(journeyOf(request, path), true);
    done();
  });

  app.addHook('onRequest', async (request) => {
    if (request.method !== 'GET' || !request.headers.referer) return;
    const journey = journeyOf(request, request.url);
    if (!expected.get(journey)) return;
    expected.delete(journey);
    if (!request.headers.cookie) throw new Refusal('forbidden', COOKIES_BLOCKED);
  });
});

function destinationOf(reply: FastifyReply): string | undefined {
  return (reply.getHeader('location') ?? reply.getHeader('hx-redirect'))?.toString();
}

/** A redirect keeps the referrer, which a friend who follows the same link does not share. */
function journeyOf(request: FastifyRequest, path: string): string {
  const { referer, 'user-agent': browser } = request.headers;
  return JSON.stringify([addressOf(request), browser, referer, path]);
}
