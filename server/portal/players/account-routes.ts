import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import { keepForm, type RefusedForm } from '../../http/errors.ts';
import { readFields } from '../../http/fields.ts';
import { playerOf } from '../../http/player-cookie.ts';
import { template } from '../../http/templates.ts';
import type { Portal } from '../portal.ts';

/** A download that nobody has read for this long is cut off. */
const STALLED_MS = 60_000;

interface Settings {
  /** Names the change that has just been made. */
  done: string | undefined;
  refused: RefusedForm | undefined;
}

const settingsPage = template<Settings>('portal/settings/page');

const pageQuery = z.object({ done: z.string().optional() });
const accountForm = z.object({ username: z.string(), password: z.string() });
const passwordForm = z.object({ current: z.string(), password: z.string() });
const deletionForm = z.object({
  confirm: z.literal('yes', { error: 'Tick the box to confirm that you want everything deleted.' }),
  current: z.string().default(''),
});

function showSettings(reply: FastifyReply, refused: RefusedForm): Promise<FastifyReply> {
  return reply.page(settingsPage, { refused, done: undefined });
}

export async function settingsRoutes(app: FastifyInstance, { accounts }: Portal): Promise<void> {
  const guesses = app.rate({ of: 'tries', seconds: 60, perPlayer: 10, perAddress: 120 });
  const takesPassword = { errorHandler: keepForm(showSettings), preHandler: guesses.spend };
  const downloads = app.rate({ of: 'downloads', seconds: 60, perPlayer: 10 });

  app.get('/settings', (request, reply) =>
    reply.page(settingsPage, {
      done: readFields(pageQuery, request.query).done,
      refused: undefined,
    }),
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
