import { replayStore } from '../../../db/lights-out/replays.ts';
import { keyPart } from '../../../db/portal/results.ts';
import type { GameModule, GameServices } from '../module.ts';
import { lightsOutListing, pointsOf } from './listing.ts';
import { replayPath } from './play/replays.ts';
import { lightsOutRoutes } from './routes/page.ts';
import { replayRoutes } from './routes/replays.ts';
import type { PlayerResult } from './rules/result.ts';

export function lightsOut(services: GameServices): GameModule {
  const { storage, rooms, templates } = services;
  const replays = storage.open(replayStore);

  return {
    listing: lightsOutListing,
    async routes(app) {
      await app.register(lightsOutRoutes, services);
      await app.register(replayRoutes, services);
    },
    playerData: { replays },
    explainScore({ key, details, won }) {
      const player: PlayerResult = JSON.parse(details);
      const [matchId = ''] = keyPart(key).split(':');
      const replay = replays.find(matchId) && {
        path: replayPath(matchId),
        seats: replays.seatsOf(matchId),
      };
      return {
        lines: pointsOf(player, Boolean(won)),
        evidence: templates.render('lights-out/score', { ...player, replay }),
      };
    },
    unfinishedFor: (playerId) => rooms.unfinishedFor(playerId),
  };
}
