import type { FastifyReply, FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import type { Player } from '../../db/portal/players.ts';
import type { Clock } from '../platform/clock.ts';
import { type Config, isHttps } from '../platform/config.ts';
import { ExpiringMap } from '../platform/expiring-map.ts';
import { Refusal } from '../platform/refusal.ts';
import { TokenCookie, usesTls } from './token-cookie.ts';

export const PLAYER_COOKIE = new TokenCookie({
  name: 'curfew_player',
  path: '/',
  sameSite: 'lax',
  // The longest that browsers allow.
  lifeSeconds: 400 * 86_400,
});
/** Not with every answer, since a slow one could put back a token that has been replaced. */
const RENEW_EVERY_MS = 3_600_000;

declare module 'fastify' {
  interface FastifyRequest {
    player: Player | undefined;
    /** The session token that identified the player. */
    token: string | undefined;
  }
  interface FastifyReply {
    /** Makes this browser the given player, or nobody. */
    becomePlayer(player: Player | undefined): void;
  }
}

/** The player behind a request. A post always has one; a visitor who has only read pages has not. */
export function playerOf({ player }: FastifyRequest): Player {
  if (player) return player;
  throw new Refusal('forbidden', 'This browser has not played here yet. Play a game, or sign in.');
}

interface Options {
  config: Config;
  clock: Clock;
  players: {
    /** Returns the new session's token. */
    openSession(playerId: number): string;
    closeSession(token: string): void;
    withToken(token: string): Player | undefined;
  };
}

/** Finds each request's player from its cookie, and keeps that cookie from expiring. */
export const playerCookie = fp<Options>(async (app, { players, config, clock }) => {
  const renewed = new ExpiringMap<string, true>(clock, RENEW_EVERY_MS);

  app.decorateRequest('player');
  app.decorateRequest('token');

  app.decorateReply('becomePlayer', function (this: FastifyReply, player: Player | undefined) {
    const { request } = this;
    if (request.token) players.closeSession(request.token);
    PLAYER_COOKIE.replace(this, config, request.token, player && players.openSession(player.id));
    request.player = player;
    request.token = undefined;
  });

  app.addHook('onRequest', async (request) => {
    for (const token of PLAYER_COOKIE.tokensOf(request)) {
      request.player = players.withToken(token);
      if (!request.player) continue;
      request.token = token;
      return;
    }
  });

  function mayCarryCookie(reply: FastifyReply): boolean {
    const { request, statusCode } = reply;
    // Only a post shows whether TLS is in use, and a cookie must not lose its `Secure`.
    if (isHttps(config) && request.method !== 'POST' && !usesTls(request, config)) return false;
    const isPrivate = String(reply.getHeader('cache-control')).includes('no-store');
    return (isPrivate || statusCode === 303) && !request.ws && !reply.hasHeader('set-cookie');
  }

  app.addHook('onSend', ({ token }, reply, _payload, done) => {
    if (token && !renewed.get(token) && mayCarryCookie(reply)) {
      renewed.set(token, true);
      PLAYER_COOKIE.renew(reply, config, token);
    }
    done();
  });
});
