import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { readFields } from '../../../http/fields.ts';
import { playerOf } from '../../../http/player-cookie.ts';
import { seedField } from '../../../portal/seed-field.ts';
import {
  askToDismiss,
  askWhichToDismiss,
  chosenToDismiss,
} from '../../../portal/unfinished-routes.ts';
import { noSuchRun, runPath } from '../play/run-keeper.ts';
import type { PhackServices } from '../play/runs.ts';
import { DamagedRun, type RunKey } from '../play/runs.ts';
import { sceneOf } from './scenes.ts';

const address = z.object({ id: z.string() });
const newRun = z.object({ seed: seedField });

export function runKeyOf(request: FastifyRequest): RunKey {
  if (!request.player) throw noSuchRun();
  return { playerId: request.player.id, id: readFields(address, request.params).id };
}

export async function phackManRunRoutes(
  app: FastifyInstance,
  services: PhackServices,
): Promise<void> {
  const { phackRuns, capacity } = services;
  const starting = {
    // Before a run is made, so that a full arcade costs nobody an older run or today's try.
    preHandler: async (): Promise<void> => capacity.requirePlace(),
    errorHandler: askWhichToDismiss,
    config: { startsGame: true },
  };

  app.post('/phack-man/runs', starting, (request, reply) => {
    const { seed } = readFields(newRun, request.body);
    const id = phackRuns.shelf.start(playerOf(request).id, seed, chosenToDismiss(request));
    return reply.goTo(runPath(id));
  });

  app.post('/phack-man/daily', starting, (request, reply) =>
    reply.goTo(runPath(phackRuns.shelf.enterDaily(playerOf(request).id, chosenToDismiss(request)))),
  );

  /** The page of a damaged run offers the one thing that can still be done with it. */
  function offerToDismiss(
    error: Error,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<FastifyReply> {
    if (!(error instanceof DamagedRun)) throw error;
    const { playerId, id } = runKeyOf(request);
    const run = phackRuns.shelf.runsOf(playerId).find(({ runId }) => runId === id);
    if (!run) throw error;
    return askToDismiss(reply, run);
  }

  const showing = { errorHandler: offerToDismiss, config: { isPrivate: true } };

  app.get('/phack-man/runs/:id', showing, (request, reply) => {
    const run = phackRuns.look(runKeyOf(request));
    return reply.page('phack-man/run/page', sceneOf(services, request, run));
  });

  // Checked before the upgrade too, while a refusal can still have a status.
  const preValidation = async (request: FastifyRequest): Promise<void> =>
    phackRuns.checkOwner(runKeyOf(request));

  app.get('/phack-man/runs/:id/socket', { websocket: true, preValidation }, (socket, request) =>
    phackRuns.connect(runKeyOf(request), socket),
  );
}
