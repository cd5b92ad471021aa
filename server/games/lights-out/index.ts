import { type ReplaySeat, replayStore } from '../../../db/lights-out/replays.ts';
import { keyPart } from '../../../db/portal/results.ts';
import { template } from '../../http/templates.ts';
import type { GameModule, GameServices } from '../module.ts';
import { lightsOutActivity } from './activity.ts';
import { lightsOutListing, pointsOf, type ScoreDetails, settingOf } from './listing.ts';
import { Checkpoints } from './play/checkpoints.ts';
import { matchResultsWriter } from './play/record.ts';
import { Replays, replayPath } from './play/replays.ts';
import { lightsOutRoutes } from './routes/page.ts';
import { replayRoutes } from './routes/replays.ts';

const scoreEvidence = template<
  ScoreDetails & { replay: { path: string; seats: ReplaySeat[] } | undefined }
>('lights-out/score');

export function lightsOut(services: GameServices): GameModule {
  const { storage, config, rooms, results, templates } = services;
  const store = storage.open(replayStore);
  const replays = new Replays(services, store);
  const checkpoints = new Checkpoints(services);
  const activity = lightsOutActivity({
    ...services,
    replays,
    checkpoints,
    matchResults: matchResultsWriter(services),
  });

  return {
    listing: lightsOutListing,
    activity,
    async routes(app) {
      await app.register(lightsOutRoutes, { rooms, results, activity });
      await app.register(replayRoutes, { config, replays });
    },
    playerData: { replays: store },
    explainScore({ key, details, won }) {
      const player: ScoreDetails = JSON.parse(details);
      const [matchId = ''] = keyPart(key).split(':');
      const replay = store.find(matchId) && {
        path: replayPath(matchId),
        seats: store.seatsOf(matchId),
      };
      return {
        lines: pointsOf(player, Boolean(won)),
        evidence: templates.render(scoreEvidence, { ...player, replay }),
      };
    },
    settingOf: ({ details }) => settingOf(JSON.parse(details)),
    close: async () => checkpoints.close(),
  };
}
