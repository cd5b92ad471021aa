import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { ListedSave } from '../../../../db/hunt/saves.ts';
import { readFields, wholeNumber } from '../../../http/fields.ts';
import { playerOf } from '../../../http/player-cookie.ts';
import { template } from '../../../http/templates.ts';
import type { Best } from '../../../portal/boards/leaderboards.ts';
import type { DailyState } from '../../../portal/daily/daily.ts';
import type { GameListing } from '../../../portal/listing.ts';
import { seedInput } from '../../../portal/seed-field.ts';
import type { Unfinished } from '../../../portal/unfinished.ts';
import { askWhichToDismiss, chosenToDismiss } from '../../../portal/unfinished-routes.ts';
import { huntListing } from '../listing.ts';
import type { DifficultyOffer, HuntServices } from '../play/hunts.ts';
import { runPath } from '../play/runs.ts';
import { SLOT_COUNT } from '../rules/index.ts';

interface StartPageModel {
  game: GameListing;
  difficulties: readonly DifficultyOffer[];
  seedInput: typeof seedInput;
  unfinished: Unfinished[];
  dailyState: DailyState;
  saves: ListedSave[];
  slotCount: number;
  bests: Best[];
}

const startPage = template<StartPageModel>('hunt/page');

const saveAddress = z.object({ id: wholeNumber('A save’s number', 1, Number.MAX_SAFE_INTEGER) });

/** The game's own page, and what its buttons for the daily challenge and the saves post to. */
export async function huntRoutes(
  app: FastifyInstance,
  { hunts, leaderboards }: HuntServices,
): Promise<void> {
  app.get('/hunt', ({ player }, reply) =>
    reply.page(startPage, {
      game: huntListing,
      difficulties: hunts.difficulties,
      seedInput,
      unfinished: player ? hunts.playerRuns.unfinishedFor(player.id) : [],
      dailyState: hunts.playerRuns.dailyStateOf(player),
      saves: player ? hunts.saves.listOf(player.id) : [],
      slotCount: SLOT_COUNT,
      bests: player ? leaderboards.bestsOf(huntListing, player) : [],
    }),
  );

  const starting = { errorHandler: askWhichToDismiss, config: { startsGame: true } };
  const loading = { errorHandler: askWhichToDismiss, config: { isPrivate: true } };

  app.post('/hunt/daily', starting, (request, reply) =>
    reply.goTo(
      runPath(hunts.playerRuns.enterDaily(playerOf(request).id, chosenToDismiss(request))),
    ),
  );

  app.post('/hunt/saves/:id/load', loading, (request, reply) => {
    const { id } = readFields(saveAddress, request.params);
    const runId = hunts.playerRuns.startFromSave(
      playerOf(request).id,
      id,
      chosenToDismiss(request),
    );
    return reply.goTo(runPath(runId));
  });

  app.post('/hunt/saves/:id/delete', { config: { isPrivate: true } }, (request, reply) => {
    hunts.saves.erase(playerOf(request).id, readFields(saveAddress, request.params).id);
    return reply.goTo('/hunt');
  });
}
