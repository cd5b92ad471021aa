import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import { z } from 'zod';
import { keepForm, type RefusedForm } from '../../http/errors.ts';
import { readFields } from '../../http/fields.ts';
import { addressOf } from '../../http/limits.ts';
import { isHtmx } from '../../http/rendering.ts';
import { isPlay } from '../../http/route-flags.ts';
import { template } from '../../http/templates.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Portal } from '../portal.ts';
import { foldUsername } from './credentials.ts';

const signInPage = template<{ refused: RefusedForm | undefined }>('portal/sessions/page');
/** Says whether the player may play, and if not, why. */
const standingPage = template('portal/me/standing');

const signInForm = z.object({ username: z.string().max(200), password: z.string() });

function showSignIn(reply: FastifyReply, refused?: RefusedForm): Promise<FastifyReply> {
  return reply.page(signInPage, { refused });
}

/** Not the address alone, which a party shares; nor the account alone, which would let anyone lock it. */
function addressAndAccount(request: FastifyRequest): string {
  return `${addressOf(request)} ${foldUsername(readFields(signInForm, request.body).username)}`;
}

export async function sessionRoutes(app: FastifyInstance, { accounts }: Portal): Promise<void> {
  const guesses = app.rate({
    of: 'tries',
    seconds: 60,
    perPlayer: 10,
    perAddress: 120,
    playerKey: addressAndAccount,
  });

  app.get('/standing', (_, reply) => reply.page(standingPage));

  app.get('/sign-in', (_, reply) => showSignIn(reply));

  app.post(
    '/sign-in',
    {
      errorHandler: keepForm(showSignIn),
      preHandler: guesses.spend,
      config: { makesNoGuest: true },
    },
    async (request, reply) => {
      const { username, password } = readFields(signInForm, request.body);
      reply.becomePlayer(await accounts.signIn(request.player, username, password));
      return reply.goTo(request.player?.hasOneTimePassword ? '/standing' : '/me');
    },
  );

  const signingOut = { config: { makesNoGuest: true, checksPageOwner: true } };

  app.post('/sign-out', signingOut, ({ player }, reply) => {
    if (player?.username === null) {
      throw new Refusal(
        'conflict',
        'A guest who signed out could never get back in. Add a username and password first.',
      );
    }
    reply.becomePlayer(undefined);
    return reply.goTo('/');
  });
}

/** Keeps out of every game a player who is banned, or who has yet to replace a one-time password. */
export const playGuard = fp(async (app) => {
  app.addHook('onRequest', async (request, reply) => {
    const { player } = request;
    if (!player || (player.bannedAt === null && !player.hasOneTimePassword)) return;
    if (!isPlay(request)) return;
    reply.code(403);
    return isHtmx(request) ? reply.goTo('/standing') : reply.page(standingPage);
  });
});
