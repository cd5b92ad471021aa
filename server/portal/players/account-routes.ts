import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { keepForm, type RefusedForm } from '../../http/errors.ts';
import { readFields } from '../../http/fields.ts';
import { addressOf } from '../../http/limits.ts';
import { playerOf } from '../../http/player-cookie.ts';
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

/** A download that nobody has read for this long is cut off. */
const STALLED_MS = 60_000;

const pageQuery = z.object({ done: z.string().optional() });
const accountForm = z.object({ username: z.string(), password: z.string() });
const passwordForm = z.object({ current: z.string(), password: z.string() });
const deletionForm = z.object({
  confirm: z.literal('yes', { error: 'Tick the box to confirm that you want everything deleted.' }),
  current: z.string().default(''),
});

function showSettings(reply: FastifyReply, refused: RefusedForm): Promise<FastifyReply> {
  return reply.page('portal/settings/page', { refused });
}

export async function settingsRoutes(app: FastifyInstance, { accounts }: Portal): Promise<void> {
  const guesses = app.rate({ of: 'tries', seconds: 60, perPlayer: 10, perAddress: 120 });
  const takesPassword = { errorHandler: keepForm(showSettings), preHandler: guesses.spend };
  const downloads = app.rate({ of: 'downloads', seconds: 60, perPlayer: 10 });

  app.get('/settings', (request, reply) =>
    reply.page('portal/settings/page', readFields(pageQuery, request.query)),
  );

  const registering = { ...takesPassword, config: { welcomesNewcomers: true } };
  // Even a banned player may look after their account.
  const managing = { ...takesPassword, config: { isPlay: false } };
  const exporting = { preHandler: downloads.spend, config: { checksPageOwner: true } };

  app.post('/account', registering, async (request, reply) => {
    const { username, password } = readFields(accountForm, request.body);
    await accounts.register(playerOf(request), username, password);
    return reply.goTo('/settings?done=registered');
  });

  app.post('/account/password', managing, async (request, reply) => {
    const { current, password } = readFields(passwordForm, request.body);
    await accounts.changePassword(playerOf(request), current, password);
    reply.becomePlayer(playerOf(request));
    return reply.goTo('/settings?done=password');
  });

  app.get('/account/export', exporting, (request, reply) => {
    const data = accounts.exportData(playerOf(request));
    reply.raw.setTimeout(STALLED_MS, () => reply.raw.destroy());
    return reply
      .type('application/json; charset=utf-8')
      .header('content-disposition', 'attachment; filename="curfew-arcade.json"')
      .header('cache-control', 'no-store')
      .send(Readable.from(data, { objectMode: false }));
  });

  app.post('/account/delete', managing, async (request, reply) => {
    const { current } = readFields(deletionForm, request.body);
    await accounts.erase(playerOf(request), current);
    reply.becomePlayer(undefined);
    return reply.goTo('/settings?done=deleted');
  });
}
