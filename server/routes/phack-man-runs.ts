import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { ArenaWebSocket } from '../play/arena/web-socket.ts';
import { runPath } from '../play/phack-man/run-keeper.ts';
import { noSuchRun, type RunKey } from '../play/phack-man/runs.ts';
import { playerOf } from '../plugins/player-cookie.ts';
import type { Services } from '../services.ts';
import { readFields, seedField } from './fields.ts';
import { sceneOf } from './phack-man-scenes.ts';

const address = z.object({ id: z.string() });
const newRun = z.object({ seed: seedField });

export function runKeyOf(request: FastifyRequest): RunKey {
  if (!request.player) throw noSuchRun();
  return { playerId: request.player.id, id: readFields(address, request.params).id };
}

export async function phackManRunRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const { phackRuns, capacity } = services;
  // Before a run is made, so that a full arcade costs nobody an older run or today's try.
  const needsPlace = { preHandler: async (): Promise<void> => capacity.requirePlace() };

  app.post('/phack-man/runs', needsPlace, (request, reply) => {
    const { seed } = readFields(newRun, request.body);
    return reply.goTo(runPath(phackRuns.shelf.start(playerOf(request).id, seed)));
  });

  app.post('/phack-man/daily', needsPlace, (request, reply) =>
    reply.goTo(runPath(phackRuns.shelf.enterDaily(playerOf(request).id))),
  );

  app.get('/phack-man/runs/:id', (request, reply) => {
    const run = phackRuns.look(runKeyOf(request));
    return reply.page('phack-man-runs/page', sceneOf(services, request, run));
  });

  // Checked before the upgrade too, while a refusal can still have a status.
  const preValidation = async (request: FastifyRequest): Promise<void> =>
    phackRuns.checkOwner(runKeyOf(request));

  app.get('/phack-man/runs/:id/socket', { websocket: true, preValidation }, (socket, request) =>
    phackRuns.connect(runKeyOf(request), new ArenaWebSocket(socket, request.socket)),
  );
}
