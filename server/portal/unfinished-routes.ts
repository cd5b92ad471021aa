import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { oneOf, optional, readFields } from '../http/fields.ts';
import { playerOf } from '../http/player-cookie.ts';
import { isHtmx } from '../http/rendering.ts';
import { template } from '../http/templates.ts';
import {
  costsNothing,
  TooManyRuns,
  type UnfinishedRun,
  type UnfinishedRuns,
} from './unfinished.ts';

interface DismissalQuestion {
  run: UnfinishedRun;
  back: string;
}

interface RunChoice {
  message: string;
  runs: UnfinishedRun[];
  /** The refused form's names and values, to be posted again with the choice. */
  fields: [string, unknown][];
}

const dismissalPage = template<DismissalQuestion>('portal/unfinished/dismiss');
const choicePage = template<RunChoice>('portal/unfinished/full');

const address = z.object({ id: z.string() });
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
  return reply.code(409).page(choicePage, { message, runs, fields });
}

export function askToDismiss(
  reply: FastifyReply,
  run: UnfinishedRun,
  back = `/${run.game}`,
): Promise<FastifyReply> {
  return reply.code(409).page(dismissalPage, { run, back });
}

/** Lets a game's unfinished runs be dismissed. */
export function dismissRoute(app: FastifyInstance, game: string, runs: UnfinishedRuns): void {
  const isPage = (url: string): boolean =>
    /^\/[a-z\d-]*$/.test(url) && app.hasRoute({ method: 'GET', url });
  const dismissal = z.object({
    confirm: optional(oneOf('"confirm"', ['yes'])),
    back: optional(
      z.string().trim().toLowerCase().refine(isPage, '"back" must be /, /me or a game’s page.'),
    ),
  });

  app.post(`/${game}/runs/:id/dismiss`, { config: { isPrivate: true } }, async (request, reply) => {
    const playerId = playerOf(request).id;
    const { id } = readFields(address, request.params);
    const { confirm, back = `/${game}` } = readFields(dismissal, request.body);
    const run = !confirm && runs.runsOf(playerId).find(({ runId }) => runId === id);
    if (run && !costsNothing(run)) return askToDismiss(reply, run, back);
    await runs.stopPlaying?.(playerId, id);
    runs.dismiss(playerId, id);
    return reply.goTo(`${back}#unfinished`);
  });
}
