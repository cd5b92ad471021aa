import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { oneOf, optional, readFields } from '../http/fields.ts';
import { playerOf } from '../http/player-cookie.ts';
import { isHtmx } from '../http/rendering.ts';
import {
  costsNothing,
  TooManyRuns,
  type UnfinishedRun,
  type UnfinishedRuns,
} from './unfinished.ts';

/** The pages that list unfinished runs. */
const LISTS = ['/', '/me', '/hunt', '/phack-man'] as const;

const address = z.object({ id: z.string() });
const dismissal = z.object({
  confirm: optional(oneOf('"confirm"', ['yes'])),
  back: optional(oneOf('"back"', LISTS)),
});
const choice = z.object({ dismiss: optional(z.string().trim()) });

/** The run that the player has chosen to give up for the one that they are starting. */
export function chosenToDismiss({ body }: FastifyRequest): string | undefined {
  return readFields(choice, body).dismiss;
}

/** The error handler of every route that starts a run. Each choice repeats the refused form. */
export function askWhichToDismiss(
  error: Error,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  if (!(error instanceof TooManyRuns) || isHtmx(request)) throw error;
  const fields = Object.entries(request.body ?? {}).filter(
    ([name]) => name !== 'dismiss' && name !== 'stamp',
  );
  const { message, runs } = error;
  return reply.code(409).page('portal/unfinished/full', { message, runs, fields });
}

export function askToDismiss(
  reply: FastifyReply,
  run: UnfinishedRun,
  back = `/${run.game}`,
): Promise<FastifyReply> {
  return reply.code(409).page('portal/unfinished/dismiss', { run, back });
}

/** Lets a game's unfinished runs be dismissed. */
export function dismissRoute(app: FastifyInstance, game: string, shelf: UnfinishedRuns): void {
  app.post(`/${game}/runs/:id/dismiss`, { config: { isPrivate: true } }, (request, reply) => {
    const playerId = playerOf(request).id;
    const { id } = readFields(address, request.params);
    const { confirm, back = `/${game}` } = readFields(dismissal, request.body);
    const run = !confirm && shelf.runsOf(playerId).find(({ runId }) => runId === id);
    if (run && !costsNothing(run)) return askToDismiss(reply, run, back);
    shelf.dismiss(playerId, id);
    return reply.goTo(`${back}#unfinished`);
  });
}
