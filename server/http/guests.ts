import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import type { Player } from '../../db/portal/players.ts';
import type { Clock } from '../platform/clock.ts';
import { ExpiringMap } from '../platform/expiring-map.ts';
import { Refusal } from '../platform/refusal.ts';
import { explain } from './errors.ts';
import { addressOf } from './limits.ts';
import { PLAYER_COOKIE } from './player-cookie.ts';
import { stampOf } from './stamps.ts';

const REDIRECT_MS = 10_000;

const SIGNED_OUT = 'You are signed out, so nothing was done. Sign in, and try again.';
const SOMEONE_ELSE =
  'You are signed out, and this browser is now another player’s, so nothing was done. Reload the page.';
const COOKIES_BLOCKED =
  'Your browser blocks cookies, and the arcade needs one to know whose game is whose. Allow cookies for this site, then try again.';

interface Options {
  clock: Clock;
  players: {
    addGuest(): Player;
    /** The id that a player has now, which differs if they were merged into an account. */
    currentIdOf(playerId: number): number;
  };
}

/**
 * Decides whom a post acts for. Only a route whose flags say so makes a guest. Any other needs the
 * player whose page it came from, so nothing acts for a new guest when a session has ended.
 */
export const guests = fp<Options>(async (app, { players, clock }) => {
  function isSignedOut(request: FastifyRequest): boolean {
    if (!needsPageOwner(request)) return false;
    const { player, routeOptions } = request;
    const stamp = stampOf(request);
    if (stamp?.playerId) return players.currentIdOf(stamp.playerId) !== player?.id;
    if (player) return false;
    const isNewcomer = stamp !== undefined || !PLAYER_COOKIE.wasIssuedHere(request);
    return !(isNewcomer && routeOptions.config.welcomesNewcomers);
  }

  app.addHook('preValidation', (request, reply, done) => {
    if (!isSignedOut(request)) return done();
    const status = request.routeOptions.config.isPrivate ? 404 : 403;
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

  explainBlockedCookies(app, clock);
});

function needsPageOwner({ method, player, is404, routeOptions }: FastifyRequest): boolean {
  const { startsGame, makesNoGuest, checksPageOwner = false } = routeOptions.config;
  if (is404 || startsGame) return false;
  // Signing out needs no player, but must not sign out someone who has signed in since.
  if (makesNoGuest) return checksPageOwner && player !== undefined;
  return method === 'POST' || checksPageOwner;
}

/** A browser that is given its first cookie, and follows the redirect without it, blocks cookies. */
function explainBlockedCookies(app: FastifyInstance, clock: Clock): void {
  const expected = new ExpiringMap<string, true>(clock, REDIRECT_MS);

  app.addHook('onSend', (request, reply, _payload, done) => {
    const { headers, player } = request;
    const isFirstCookie = player && !headers.cookie && headers.referer;
    const path = isFirstCookie && destinationOf(reply);
    if (path) expected.set(redirectKeyOf(request, path), true);
    done();
  });

  app.addHook('onRequest', async (request) => {
    if (request.method !== 'GET' || !request.headers.referer) return;
    const key = redirectKeyOf(request, request.url);
    if (!expected.get(key)) return;
    expected.delete(key);
    if (!request.headers.cookie) throw new Refusal('forbidden', COOKIES_BLOCKED);
  });
}

function destinationOf(reply: FastifyReply): string | undefined {
  return (reply.getHeader('location') ?? reply.getHeader('hx-redirect'))?.toString();
}

/** A redirect keeps the referrer, which a friend who follows the same link does not share. */
function redirectKeyOf(request: FastifyRequest, path: string): string {
  const { referer, 'user-agent': browser } = request.headers;
  return JSON.stringify([addressOf(request), browser, referer, path]);
}
