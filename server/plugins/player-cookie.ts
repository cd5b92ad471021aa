import type { FastifyReply, FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import type { Player } from '../../db/players.ts';
import type { Config } from '../config.ts';
import { Refusal } from '../play/refusal.ts';
import type { Services } from '../services.ts';

const COOKIE = 'curfew_player';
/** The longest that browsers allow. */
const COOKIE_LIFE_SECONDS = 400 * 86_400;

declare module 'fastify' {
  interface FastifyRequest {
    player: Player | undefined;
  }
  interface FastifyReply {
    /** Makes this browser the given player, or nobody. */
    becomePlayer(player: Player | undefined): void;
  }
  interface FastifyContextConfig {
    /** Set on the few posts that need no player, such as signing in. */
    makesNoGuest?: boolean;
  }
}

/** The player behind a request. A post always has one; a visitor who has only read pages has not. */
export function playerOf({ player }: FastifyRequest): Player {
  if (player) return player;
  throw new Refusal('forbidden', 'This browser has not played here yet. Play a game, or sign in.');
}

/** Behind a proxy that is not trusted, the origin is the only sign that the browser uses TLS. */
export function usesTls({ protocol, headers }: FastifyRequest, { publicUrl }: Config): boolean {
  const secureOrigin = publicUrl?.startsWith('https:') ? publicUrl : null;
  return protocol === 'https' || headers.origin === secureOrigin;
}

export const playerCookie = fp<Services>(async (app, { players, config }) => {
  app.decorateRequest('player');

  app.decorateReply('becomePlayer', function (this: FastifyReply, player: Player | undefined) {
    const oldToken = this.request.cookies[COOKIE];
    if (oldToken) players.closeSession(oldToken);
    this.request.player = player;
    if (!player) return void this.clearCookie(COOKIE, { path: '/' });
    this.setCookie(COOKIE, players.openSession(player.id), {
      path: '/',
      httpOnly: true,
      sameSite: 'lax',
      secure: usesTls(this.request, config),
      maxAge: COOKIE_LIFE_SECONDS,
    });
  });

  app.addHook('onRequest', async (request) => {
    const token = request.cookies[COOKIE];
    request.player = token ? players.withToken(token) : undefined;
  });

  const newGuests = app.rate({ of: 'new players', seconds: 600, perAddress: 300 });

  app.addHook('preHandler', async (request, reply) => {
    if (request.player || request.method !== 'POST' || request.is404) return;
    if (request.routeOptions.config.makesNoGuest) return;
    await newGuests.spend(request, reply);
    reply.becomePlayer(players.addGuest());
  });
});
