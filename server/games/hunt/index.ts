import { setTimeout as sleep } from 'node:timers/promises';
import { huntRevisionStore } from '../../../db/hunt/revisions.ts';
import { huntRunStore } from '../../../db/hunt/runs.ts';
import { huntSaveStore } from '../../../db/hunt/saves.ts';
import { dismissRoute } from '../../portal/unfinished-routes.ts';
import type { GameModule, GameServices } from '../module.ts';
import { loadHouse, RADLEY_FOLDER } from './houses/folder.ts';
import { huntListing } from './listing.ts';
import { Hunts } from './play/hunts.ts';
import { Revisions } from './play/revisions.ts';
import { huntRoutes } from './routes/page.ts';
import { huntRunRoutes } from './routes/runs.ts';
import { explainScore } from './routes/transcript.ts';

/** A page asks for news once a second, and can only be told of a stop when it does. */
const STOP_NOTICE_MS = 1300;

export function hunt(services: GameServices, house = loadHouse(RADLEY_FOLDER)): GameModule {
  const { storage, players } = services;
  const stores = { huntRuns: storage.open(huntRunStore), huntSaves: storage.open(huntSaveStore) };
  const revisions = new Revisions(storage.open(huntRevisionStore), house);
  const hunts = new Hunts({ ...services, revisions, storage: { ...storage, ...stores } });
  const huntServices = { ...services, hunts };
  players.events.on('expelled', (playerId) => hunts.playerRuns.pauseAllOf(playerId));

  return {
    listing: huntListing,
    async routes(app) {
      await app.register(huntRoutes, huntServices);
      await app.register(huntRunRoutes, huntServices);
      dismissRoute(app, huntListing.id, hunts.playerRuns);
    },
    playerData: stores,
    explainScore: (score) => explainScore(huntServices, score),
    unfinishedFor: (playerId) => hunts.playerRuns.unfinishedFor(playerId),
    dailyStateOf: (player) => hunts.playerRuns.dailyStateOf(player),
    async stop() {
      if (hunts.pauseAll() > 0) await sleep(STOP_NOTICE_MS);
    },
  };
}
