import { setTimeout as sleep } from 'node:timers/promises';
import { huntRevisionStore } from '../../../db/hunt/revisions.ts';
import { huntRunStore } from '../../../db/hunt/runs.ts';
import { huntSaveStore } from '../../../db/hunt/saves.ts';
import { keyPart } from '../../../db/portal/results.ts';
import { dismissRoute } from '../../portal/unfinished-routes.ts';
import type { GameModule, GameServices } from '../module.ts';
import { loadRadleyHouse } from './houses/radley/index.ts';
import { huntListing } from './listing.ts';
import { Hunts } from './play/hunts.ts';
import { Revisions } from './play/revisions.ts';
import { huntRoutes } from './routes/page.ts';
import { huntRunRoutes } from './routes/runs.ts';
import type { Reply } from './rules/hunt-view.ts';

/** A page asks for news once a second, and can only be told of a stop when it does. */
const STOP_NOTICE_MS = 1300;

export function hunt(services: GameServices, house = loadRadleyHouse()): GameModule {
  const { storage, players, templates } = services;
  const stores = { huntRuns: storage.open(huntRunStore), huntSaves: storage.open(huntSaveStore) };
  const revisions = new Revisions(storage.open(huntRevisionStore), house);
  const hunts = new Hunts({ ...services, revisions, storage: { ...storage, ...stores } });
  players.events.on('expelled', (playerId) => hunts.playerRuns.pauseAllOf(playerId));

  return {
    listing: huntListing,
    async routes(app) {
      await app.register(huntRoutes, { ...services, hunts });
      await app.register(huntRunRoutes, { ...services, hunts });
      dismissRoute(app, huntListing.id, hunts.playerRuns);
    },
    playerData: stores,
    explainScore({ key, details }) {
      const { lines, multipliers, ...facts } = JSON.parse(details);
      const transcript = stores.huntRuns.repliesAfter(keyPart(key), 0) as Reply[];
      const missing = (transcript[0]?.number ?? 1) - 1;
      const evidence = templates.render('hunt/score', { ...facts, transcript, missing });
      return { lines, multipliers, evidence };
    },
    unfinishedFor: (playerId) => hunts.playerRuns.unfinishedFor(playerId),
    dailyStateOf: (player) => hunts.playerRuns.dailyStateOf(player),
    async stop() {
      if (hunts.pauseAll() > 0) await sleep(STOP_NOTICE_MS);
    },
  };
}
