import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { keepForm, type RefusedForm } from '../../http/errors.ts';
import { readFields } from '../../http/fields.ts';
import { addressOf } from '../../http/limits.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Portal } from '../portal.ts';
import { foldUsername } from './credentials.ts';

const signInForm = z.object({ username: z.string().max(200), password: z.string() });

function showSignIn(reply: FastifyReply, refused?: RefusedForm): Promise<FastifyReply> {
  return reply.page('portal/sessions/page', { refused });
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

  app.post('/sign-out', { config: { makesNoGuest: true } }, ({ player }, reply) => {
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
