import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { readFields } from '../../../http/fields.ts';
import { playerOf } from '../../../http/player-cookie.ts';
import { template } from '../../../http/templates.ts';
import type { Activity } from '../../../party/activity.ts';
import type { Best } from '../../../portal/boards/leaderboards.ts';
import type { DailyState } from '../../../portal/daily/daily.ts';
import type { GameListing } from '../../../portal/listing.ts';
import { seedField, seedInput } from '../../../portal/seed-field.ts';
import type { Unfinished } from '../../../portal/unfinished.ts';
import {
  askWhichToDismiss,
  chosenToDismiss,
  dismissRoute,
} from '../../../portal/unfinished-routes.ts';
import type { GameServices } from '../../module.ts';
import { phackManListing, runPath } from '../listing.ts';
import type { UnfinishedPhackRuns } from '../play/unfinished-runs.ts';
import { GUIDE } from '../rules/screens/guide.ts';

const gamePage = template<{
  game: GameListing;
  guide: typeof GUIDE;
  seedInput: typeof seedInput;
  unfinished: Unfinished[];
  dailyState: DailyState;
  bests: Best[];
}>('phack-man/page');

const newRunForm = z.object({ seed: seedField });

/** The game's own page, and starting runs and parties and dismissing runs from it. */
export function startRoutes(
  app: FastifyInstance,
  { capacity, leaderboards, rooms }: GameServices,
  unfinished: UnfinishedPhackRuns,
  activity: Activity,
): void {
  app.get('/phack-man', ({ player }, reply) =>
    reply.page(gamePage, {
      game: phackManListing,
      guide: GUIDE,
      seedInput,
      unfinished: player ? unfinished.unfinishedFor(player.id) : [],
      dailyState: unfinished.dailyStateOf(player),
      bests: player ? leaderboards.bestsOf(phackManListing, player) : [],
    }),
  );

  const starting = {
    // Before a run is made, so that a full arcade costs nobody an older run or today's try.
    preHandler: async (): Promise<void> => capacity.requirePlace(),
    errorHandler: askWhichToDismiss,
    config: { startsGame: true },
  };

  app.post('/phack-man/runs', starting, async (request, reply) => {
    const { seed } = readFields(newRunForm, request.body);
    const id = await unfinished.start(playerOf(request).id, seed, chosenToDismiss(request));
    return reply.goTo(runPath(id));
  });

  app.post('/phack-man/daily', starting, async (request, reply) => {
    const id = await unfinished.startDaily(playerOf(request).id, chosenToDismiss(request));
    return reply.goTo(runPath(id));
  });

  app.post('/phack-man/rooms', app.opensRoom, (request, reply) => {
    const room = rooms.open(playerOf(request), activity);
    room.arrange((programme) => programme.configure({ mode: 'coop' }));
    return reply.goTo(`/rooms/${room.code}`);
  });

  dismissRoute(app, phackManListing.id, unfinished);
}
