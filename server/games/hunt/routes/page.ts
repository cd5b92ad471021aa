import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { readFields, seedInput, wholeNumber } from '../../../http/fields.ts';
import { playerOf } from '../../../http/player-cookie.ts';
import { askWhichToDismiss, chosenToDismiss } from '../../../portal/unfinished-routes.ts';
import { huntListing } from '../listing.ts';
import type { HuntServices } from '../play/hunts.ts';
import { runPath } from '../play/runs.ts';
import { SLOT_COUNT } from '../rules/index.ts';

const saveAddress = z.object({ id: wholeNumber('A save’s number', 1, Number.MAX_SAFE_INTEGER) });

export async function huntRoutes(
  app: FastifyInstance,
  { hunts, leaderboards }: HuntServices,
): Promise<void> {
  app.get('/hunt', ({ player }, reply) =>
    reply.page('hunt/page', {
      difficulties: hunts.difficulties,
      seedInput,
      unfinished: player ? hunts.playerRuns.unfinishedFor(player.id) : [],
      dailies: { hunt: hunts.playerRuns.dailyStateOf(player) },
      saves: player ? hunts.saves.listOf(player.id) : [],
      slotCount: SLOT_COUNT,
      bests: player ? leaderboards.bestsOf(huntListing, player) : [],
    }),
  );

  app.post('/hunt/daily', { errorHandler: askWhichToDismiss }, (request, reply) =>
    reply.goTo(
      runPath(hunts.playerRuns.enterDaily(playerOf(request).id, chosenToDismiss(request))),
    ),
  );

  app.post('/hunt/saves/:id/load', { errorHandler: askWhichToDismiss }, (request, reply) => {
    const { id } = readFields(saveAddress, request.params);
    const runId = hunts.playerRuns.startFromSave(
      playerOf(request).id,
      id,
      chosenToDismiss(request),
    );
    return reply.goTo(runPath(runId));
  });

  app.post('/hunt/saves/:id/delete', (request, reply) => {
    hunts.saves.erase(playerOf(request).id, readFields(saveAddress, request.params).id);
    return reply.goTo('/hunt');
  });
}
