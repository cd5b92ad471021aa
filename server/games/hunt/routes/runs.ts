import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { keepForm } from '../../../http/errors.ts';
import { oneOf, optional, readFields, seedField, wholeNumber } from '../../../http/fields.ts';
import { playerOf } from '../../../http/player-cookie.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { askWhichToDismiss, chosenToDismiss } from '../../../portal/unfinished-routes.ts';
import type { HuntServices } from '../play/hunts.ts';
import { STATUSES } from '../play/hunts.ts';
import { noSuchRun, type RunKey, runPath } from '../play/runs.ts';
import { DIFFICULTIES, MAX_SLOT_NAME_LENGTH } from '../rules/index.ts';
import { huntScreens } from './screens.ts';

const MAX_TOKEN_LENGTH = 64;

const token = (what: string): z.ZodString =>
  z.string().max(MAX_TOKEN_LENGTH, `${what} can be ${MAX_TOKEN_LENGTH} characters at most.`);
const flag = (what: string): z.ZodType<boolean> =>
  oneOf(what, ['true', 'false']).transform((word) => word === 'true');
const nonce = optional(token('A nonce'));
/** The number of the last reply that the page has. */
const after = optional(wholeNumber('"after"', 0, Number.MAX_SAFE_INTEGER));
const watcher = optional(token('A watcher'));

const address = z.compile(z.object({ id: z.string() }));
const newRun = z.object({
  difficulty: oneOf('The difficulty', DIFFICULTIES),
  seed: seedField,
  untimed: optional(
    z
      .string()
      .trim()
      .pipe(z.stringbool({ error: '"untimed" must be true or false.' })),
  ),
});
const newSave = z.object({
  name: z
    .string()
    .trim()
    .max(MAX_SLOT_NAME_LENGTH, `A save’s name can be ${MAX_SLOT_NAME_LENGTH} characters at most.`)
    .default(''),
  nonce,
  after,
  watcher,
});
const newCommand = z.compile(z.object({ command: z.string(), nonce, after, watcher }));
const pause = z.object({ paused: flag('"paused"'), after, watcher });
const visibility = z.object({ visible: flag('"visible"'), watcher: token('A watcher'), after });
const poll = z.compile(z.object({ status: oneOf('The status', STATUSES), after, watcher }));

export async function huntRunRoutes(app: FastifyInstance, services: HuntServices): Promise<void> {
  const { hunts } = services;
  const { showPage, showRemains, showChanges, answerPost } = huntScreens(services);

  app.post('/hunt/runs', { errorHandler: askWhichToDismiss }, (request, reply) => {
    const newHunt = readFields(newRun, request.body);
    const id = hunts.playerRuns.start(playerOf(request).id, newHunt, chosenToDismiss(request));
    return reply.goTo(runPath(id));
  });

  app.get('/hunt/runs/:id', (request, reply) => {
    const key = keyOf(request);
    try {
      return showPage(reply, key, hunts.look(key));
    } catch (error) {
      const remains = error instanceof Refusal && showRemains(reply, key);
      if (remains) return remains;
      throw error;
    }
  });

  const errorHandler = keepForm((reply, { message, typed }) => {
    const key = keyOf(reply.request);
    const { command } = readFields(newCommand, typed);
    return showPage(reply, key, hunts.look(key), { command, problem: message });
  });

  app.post('/hunt/runs/:id/commands', { errorHandler }, (request, reply) => {
    const key = keyOf(request);
    const { command, ...sender } = readFields(newCommand, request.body);
    const problem = hunts.limitBrokenBy(command);
    if (problem) throw new Refusal('invalid', problem);
    return answerPost(reply, key, hunts.command(key, command, sender), sender.after);
  });

  app.post('/hunt/runs/:id/saves', (request, reply) => {
    const key = keyOf(request);
    const { name, ...sender } = readFields(newSave, request.body);
    return answerPost(reply, key, hunts.save(key, name, sender), sender.after);
  });

  app.post('/hunt/runs/:id/pause', (request, reply) => {
    const key = keyOf(request);
    const { paused, ...sender } = readFields(pause, request.body);
    return answerPost(reply, key, hunts.setPaused(key, paused, sender), sender.after);
  });

  app.post('/hunt/runs/:id/visibility', (request, reply) => {
    const key = keyOf(request);
    const { watcher, visible, after } = readFields(visibility, request.body);
    const view = visible
      ? hunts.pageShown(key, watcher, after)
      : hunts.pageHidden(key, watcher, after);
    return answerPost(reply, key, view, after);
  });

  app.get('/hunt/runs/:id/changes', (request, reply) => {
    const key = keyOf(request);
    const { status, ...sender } = readFields(poll, request.query);
    const view = hunts.changesSince(key, status, sender);
    if (!view) return reply.code(204).header('cache-control', 'no-store').send();
    return showChanges(reply, key, view, sender.after);
  });
}

function keyOf(request: FastifyRequest): RunKey {
  if (!request.player) throw noSuchRun();
  return { playerId: request.player.id, id: readFields(address, request.params).id };
}
