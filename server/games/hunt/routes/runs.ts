import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { keepForm } from '../../../http/errors.ts';
import { oneOf, optional, readFields, trueOrFalse, wholeNumber } from '../../../http/fields.ts';
import { playerOf } from '../../../http/player-cookie.ts';
import { seedField } from '../../../portal/seed-field.ts';
import {
  askToDismiss,
  askWhichToDismiss,
  chosenToDismiss,
} from '../../../portal/unfinished-routes.ts';
import { partyOfRun } from '../play/race-runs.ts';
import { type RunRequests, STATUSES } from '../play/requests.ts';
import { noSuchRun, type RunKey, runPath } from '../play/run.ts';
import type { HuntServices } from '../play/services.ts';
import { DIFFICULTIES, MAX_SLOT_NAME_LENGTH } from '../rules/index.ts';
import { RunScreens } from './screens.ts';
import { costumeField } from './wardrobe.ts';

const MAX_TOKEN_LENGTH = 64;

const token = (what: string): z.ZodString =>
  z.string().max(MAX_TOKEN_LENGTH, `${what} can be ${MAX_TOKEN_LENGTH} characters at most.`);
const nonce = optional(token('A nonce'));
/** The number of the last reply that the page has. */
const after = optional(wholeNumber('"after"', 0, Number.MAX_SAFE_INTEGER));
const watcher = optional(token('A watcher'));

const address = z.compile(z.object({ id: z.string() }));
const newRun = z
  .object({
    house: optional(z.string()),
    difficulty: optional(oneOf('The difficulty', DIFFICULTIES)),
    seed: seedField,
    costume: optional(costumeField),
    untimed: optional(
      z
        .string()
        .trim()
        .pipe(z.stringbool({ error: '"untimed" must be true or false.' })),
    ),
  })
  .refine(({ house, difficulty }) => house ?? difficulty, 'Choose a house or a difficulty.');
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
const pause = z.object({ paused: trueOrFalse('"paused"'), after, watcher });
const visibility = z.object({
  visible: trueOrFalse('"visible"'),
  watcher: token('A watcher'),
  after,
});
const poll = z.compile(z.object({ status: oneOf('The status', STATUSES), after, watcher }));

export async function huntRunRoutes(app: FastifyInstance, services: HuntServices): Promise<void> {
  const { hunts, races } = services;
  const handlerOf = ({ id }: RunKey): RunRequests => (partyOfRun(id) ? races : hunts);
  const screens = new RunScreens(services);

  const starting = { errorHandler: askWhichToDismiss, config: { startsGame: true } };
  const reading = { config: { isPrivate: true } };
  const playing = { config: { isPrivate: true, storesNonces: true } };
  const pausing = { config: { isPrivate: true, isIdempotent: true } };

  app.post('/hunt/runs', starting, (request, reply) => {
    const newHunt = readFields(newRun, request.body);
    const id = hunts.playerRuns.start(playerOf(request).id, newHunt, chosenToDismiss(request));
    return reply.goTo(runPath(id));
  });

  app.get('/hunt/runs/:id', reading, (request, reply) => {
    const key = keyOf(request);
    const opened = handlerOf(key).open(key);
    if ('damaged' in opened) return askToDismiss(reply, opened.damaged);
    if ('result' in opened) return screens.pastResult(reply, key, opened.result);
    return screens.page(reply, key, opened.view);
  });

  const handBackCommand = keepForm((reply, { message, typed }) => {
    const key = keyOf(reply.request);
    const { command } = readFields(newCommand, typed);
    return screens.page(reply, key, handlerOf(key).look(key), { command, problem: message });
  });

  app.post(
    '/hunt/runs/:id/commands',
    { ...playing, errorHandler: handBackCommand },
    async (request, reply) => {
      const key = keyOf(request);
      const { command, ...sender } = readFields(newCommand, request.body);
      return screens.answerPost(
        reply,
        key,
        await handlerOf(key).command(key, command, sender),
        sender.after,
      );
    },
  );

  app.post('/hunt/runs/:id/saves', playing, async (request, reply) => {
    const key = keyOf(request);
    const { name, ...sender } = readFields(newSave, request.body);
    return screens.answerPost(
      reply,
      key,
      await handlerOf(key).save(key, name, sender),
      sender.after,
    );
  });

  app.post('/hunt/runs/:id/pause', pausing, (request, reply) => {
    const key = keyOf(request);
    const { paused, ...sender } = readFields(pause, request.body);
    return screens.answerPost(
      reply,
      key,
      handlerOf(key).setPaused(key, paused, sender),
      sender.after,
    );
  });

  app.post('/hunt/runs/:id/visibility', pausing, (request, reply) => {
    const key = keyOf(request);
    const { watcher, visible, after } = readFields(visibility, request.body);
    const view = visible
      ? handlerOf(key).pageShown(key, watcher, after)
      : handlerOf(key).pageHidden(key, watcher, after);
    return screens.answerPost(reply, key, view, after);
  });

  app.get('/hunt/runs/:id/changes', reading, (request, reply) => {
    const key = keyOf(request);
    const { status, ...sender } = readFields(poll, request.query);
    const view = handlerOf(key).changesSince(key, status, sender);
    if (!view) return reply.code(204).header('cache-control', 'no-store').send();
    return screens.changes(reply, key, view, sender.after);
  });
}

function keyOf(request: FastifyRequest): RunKey {
  if (!request.player) throw noSuchRun();
  return { playerId: request.player.id, id: readFields(address, request.params).id };
}
