import { replayStore } from '../../../db/lights-out/replays.ts';
import { keyPart } from '../../../db/portal/results.ts';
import type { GameModule, GameServices } from '../module.ts';
import { lightsOutListing, pointsOf } from './listing.ts';
import { matchResultsWriter } from './play/record.ts';
import { Replays, replayPath } from './play/replays.ts';
import { lightsOutRoutes } from './routes/page.ts';
import { replayRoutes } from './routes/replays.ts';
import type { PlayerResult } from './rules/result.ts';

export function lightsOut(services: GameServices): GameModule {
  const { storage, backlog, clock, log, config, ratings, templates } = services;
  const store = storage.open(replayStore);
  const replays = new Replays(
    { ...storage, replays: store },
    backlog,
    clock,
    log,
    config.replaysKept,
  );
  const matchServices = {
    ...services,
    replays,
    matchResults: matchResultsWriter(backlog, ratings),
  };

  return {
    listing: lightsOutListing,
    async routes(app) {
      await app.register(lightsOutRoutes, matchServices);
      await app.register(replayRoutes, { config, replays });
    },
    playerData: { replays: store },
    explainScore({ key, details, won }) {
      const player: PlayerResult = JSON.parse(details);
      const [matchId = ''] = keyPart(key).split(':');
      const replay = store.find(matchId) && {
        path: replayPath(matchId),
        seats: store.seatsOf(matchId),
      };
      return {
        lines: pointsOf(player, Boolean(won)),
        evidence: templates.render('lights-out/score', { ...player, replay }),
      };
    },
    close: () => replays.settle(),
  };
}
