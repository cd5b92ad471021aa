import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import {
  DIFFICULTIES,
  DIFFICULTY_TITLES,
  type HuntView,
  limitBrokenBy,
} from '../games/hunt/index.ts';
import { noSuchRun, type RunKey, randomToken, runPath } from '../play/hunt/run-keeper.ts';
import { Refusal } from '../play/refusal.ts';
import { REFUSAL_STATUS } from '../plugins/errors.ts';
import { playerOf } from '../plugins/player-cookie.ts';
import { isHtmx } from '../plugins/rendering.ts';
import type { Services } from '../services.ts';
import { oneOf, optional, readFields, seedField, wholeNumber } from './fields.ts';

const MAX_TOKEN_LENGTH = 64;
const STATUSES = ['running', 'paused', 'over'] as const;

const token = (what: string): z.ZodString =>
  z.string().max(MAX_TOKEN_LENGTH, `${what} can be ${MAX_TOKEN_LENGTH} characters at most.`);
const flag = (what: string): z.ZodType<boolean> =>
  oneOf(what, ['true', 'false']).transform((word) => word === 'true');
/** The number of the last reply that the page has. */
const after = optional(wholeNumber('"after"', 0, Number.MAX_SAFE_INTEGER));

const address = z.object({ id: z.string() });
const newRun = z.object({ difficulty: oneOf('The difficulty', DIFFICULTIES), seed: seedField });
const newCommand = z.object({ command: z.string(), nonce: optional(token('A nonce')), after });
const pause = z.object({ paused: flag('"paused"'), after });
const visibility = z.object({ visible: flag('"visible"'), watcher: token('A watcher'), after });
const poll = z.object({ status: oneOf('The status', STATUSES), after });

export async function huntRunRoutes(app: FastifyInstance, { hunts }: Services): Promise<void> {
  app.post('/hunt/runs', (request, reply) => {
    const { difficulty, seed } = readFields(newRun, request.body);
    return reply.goTo(runPath(hunts.start(playerOf(request).id, difficulty, seed)));
  });

  app.get('/hunt/runs/:id', (request, reply) => {
    const key = keyOf(request);
    return showPage(reply, key, hunts.look(key));
  });

  app.post('/hunt/runs/:id/commands', (request, reply) => {
    const key = keyOf(request);
    const { command, nonce, after } = readFields(newCommand, request.body);
    const problem = limitBrokenBy(command);
    if (problem) {
      if (isHtmx(request)) throw new Refusal('invalid', problem);
      return showPage(reply.code(REFUSAL_STATUS.invalid), key, hunts.look(key), {
        command,
        problem,
      });
    }
    return answerPost(reply, key, hunts.command(key, command, nonce, after));
  });

  app.post('/hunt/runs/:id/pause', (request, reply) => {
    const key = keyOf(request);
    const { paused, after } = readFields(pause, request.body);
    return answerPost(reply, key, hunts.setPaused(key, paused, after));
  });

  app.post('/hunt/runs/:id/visibility', (request, reply) => {
    const key = keyOf(request);
    const { watcher, visible, after } = readFields(visibility, request.body);
    return answerPost(reply, key, hunts.setVisible(key, watcher, visible, after));
  });

  app.get('/hunt/runs/:id/changes', (request, reply) => {
    const key = keyOf(request);
    const { status, after } = readFields(poll, request.query);
    const view = hunts.look(key, after);
    if (status === statusOf(view) && view.transcript.length === 0) {
      return reply.code(204).header('cache-control', 'no-store').send();
    }
    return showChanges(reply, key, view);
  });
}

function keyOf(request: FastifyRequest): RunKey {
  if (!request.player) throw noSuchRun();
  return { playerId: request.player.id, id: readFields(address, request.params).id };
}

function statusOf({ ending, paused }: HuntView): (typeof STATUSES)[number] {
  if (ending) return 'over';
  return paused ? 'paused' : 'running';
}

function sceneOf({ id }: RunKey, view: HuntView): object {
  const difficultyTitle = DIFFICULTY_TITLES[view.difficulty];
  return { view, status: statusOf(view), runPath: runPath(id), difficultyTitle };
}

function showPage(
  reply: FastifyReply,
  key: RunKey,
  view: HuntView,
  refused?: { command: string; problem: string },
): Promise<FastifyReply> {
  return reply.page('hunt-runs/page', { ...sceneOf(key, view), nonce: randomToken(), refused });
}

function showChanges(reply: FastifyReply, key: RunKey, view: HuntView): Promise<FastifyReply> {
  return reply.fragment('hunt-runs/changes', sceneOf(key, view));
}

function answerPost(reply: FastifyReply, key: RunKey, view: HuntView): Promise<FastifyReply> {
  return isHtmx(reply.request) ? showChanges(reply, key, view) : reply.goTo(runPath(key.id));
}
