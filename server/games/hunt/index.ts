import { setTimeout as sleep } from 'node:timers/promises';
import { huntCardStore } from '../../../db/hunt/cards.ts';
import { huntCostumeStore } from '../../../db/hunt/costumes.ts';
import { huntDailyStore } from '../../../db/hunt/dailies.ts';
import { huntDraftStore } from '../../../db/hunt/drafts.ts';
import { huntInsiderStore } from '../../../db/hunt/insiders.ts';
import { huntPhotoStore } from '../../../db/hunt/photos.ts';
import { huntProgressStore } from '../../../db/hunt/progress.ts';
import { huntPublicationStore } from '../../../db/hunt/publications.ts';
import { huntReportStore } from '../../../db/hunt/reports.ts';
import { huntRevisionStore } from '../../../db/hunt/revisions.ts';
import { huntRunStore } from '../../../db/hunt/runs.ts';
import { huntSaveStore } from '../../../db/hunt/saves.ts';
import { huntSwapStore } from '../../../db/hunt/swaps.ts';
import { dismissRoute } from '../../portal/unfinished-routes.ts';
import type { GameModule, GameServices } from '../module.ts';
import { huntActivity } from './activity.ts';
import { Swaps } from './cards/swaps.ts';
import { Checker } from './editor/checker.ts';
import { Drafts } from './editor/drafts.ts';
import { Publications } from './editor/publications.ts';
import { Reports } from './editor/reports.ts';
import { coverPath, houseCodeIn } from './house-ids.ts';
import { builtInHouses, RADLEY } from './houses/built-in.ts';
import { huntListing } from './listing.ts';
import { Photos } from './photos/photos.ts';
import { Printer } from './photos/printer.ts';
import { unlistedBoard } from './play/boards.ts';
import { HousePicker } from './play/house-picker.ts';
import { Houses } from './play/houses.ts';
import { Hunts } from './play/hunts.ts';
import { Races } from './play/races.ts';
import { Revisions, writtenRevision } from './play/revisions.ts';
import { Wardrobe } from './play/wardrobe.ts';
import { cardRoutes } from './routes/cards.ts';
import { editorRoutes } from './routes/editor/index.ts';
import { houseFileRoutes } from './routes/house-files.ts';
import { newHouseRoutes } from './routes/new-house.ts';
import { huntRoutes } from './routes/page.ts';
import { postcardsTab } from './routes/photos/admin.ts';
import { photoRoutes } from './routes/photos/postcards.ts';
import { quickStartRoutes } from './routes/quick-start.ts';
import { huntRunRoutes } from './routes/runs.ts';
import { housesTab } from './routes/sharing/admin.ts';
import { authorRoutes } from './routes/sharing/author.ts';
import { coverRoutes, limitGuesses } from './routes/sharing/cover.ts';
import { portraitOf, showcaseFor } from './routes/showcase.ts';
import { explainScore, settingOf } from './routes/transcript.ts';
import { wardrobeRoutes } from './routes/wardrobe.ts';

/** A page asks for news once a second, and can only be told of a stop when it does. */
const STOP_NOTICE_MS = 1300;

export function hunt(services: GameServices, set = builtInHouses()): GameModule {
  const { players } = services;
  const { open } = services.storage;
  const stores = {
    huntRuns: open(huntRunStore),
    huntSaves: open(huntSaveStore),
    huntProgress: open(huntProgressStore),
    huntCards: open(huntCardStore),
    huntSwaps: open(huntSwapStore),
    huntCostumes: open(huntCostumeStore),
    huntHouses: open(huntDraftStore),
    huntPublications: open(huntPublicationStore),
    huntInsiders: open((db) => huntInsiderStore(db, services.storage.results)),
    huntReports: open(huntReportStore),
    huntPhotos: open(huntPhotoStore),
  };
  const storage = { ...services.storage, ...stores, huntDailies: open(huntDailyStore) };
  const revisions = new Revisions(open(huntRevisionStore), writtenRevision(set.written[RADLEY]));
  const houses = new Houses(set, storage, revisions, services.log);
  const wardrobe = new Wardrobe({ ...services, storage });
  const photos = new Photos(stores.huntPhotos, services.clock, services.calendar);
  const printer = new Printer();
  const hunts = new Hunts({ ...services, wardrobe, photos, houses, revisions, storage });
  const races = new Races({ ...services, photos, runs: hunts.raceRuns });
  const housePicker = new HousePicker({ ...services, set, houses, progress: stores.huntProgress });
  const drafts = new Drafts(stores.huntHouses, services.clock);
  const checker = new Checker();
  const publications = new Publications({ ...services, storage, drafts, checker });
  const reports = new Reports({ ...services, storage });
  const huntServices = {
    ...services,
    hunts,
    races,
    housePicker,
    wardrobe,
    set,
    houses,
    cards: stores.huntCards,
    swaps: new Swaps({ ...services, storage }),
    drafts,
    checker,
    publications,
    reports,
    photos,
    printer,
  };
  players.events.on('expelled', (playerId) => hunts.playerRuns.pauseAllOf(playerId));

  return {
    listing: huntListing,
    activity: huntActivity({ set, houses, races, progress: stores.huntProgress }),
    async routes(app) {
      limitGuesses(app, houses);
      await app.register(huntRoutes, huntServices);
      await app.register(huntRunRoutes, huntServices);
      await app.register(cardRoutes, huntServices);
      await app.register(wardrobeRoutes, huntServices);
      await app.register(editorRoutes, huntServices);
      await app.register(newHouseRoutes, huntServices);
      await app.register(quickStartRoutes, huntServices);
      await app.register(authorRoutes, huntServices);
      await app.register(coverRoutes, huntServices);
      await app.register(houseFileRoutes, huntServices);
      await app.register(photoRoutes, huntServices);
      dismissRoute(app, huntListing.id, hunts.playerRuns);
    },
    adminTabs: [housesTab(huntServices), postcardsTab(huntServices, stores.huntPhotos)],
    playerData: stores,
    unlistedBoard,
    pathForCode(typed) {
      const code = houseCodeIn(typed);
      return code && coverPath(code);
    },
    explainScore: (score) => explainScore(huntServices, score),
    settingOf,
    unfinishedFor: (playerId) => hunts.playerRuns.unfinishedFor(playerId),
    challenges: hunts.challenges,
    dailyStateOf: (player) => hunts.playerRuns.dailyStateOf(player),
    posterFor: (player) => housePicker.posterFor(player),
    portraitOf: (player) => portraitOf(huntServices, player),
    showcaseFor: (player) => showcaseFor(huntServices, player),
    async stop({ withNotice }) {
      checker.stop();
      printer.stop();
      const paused = hunts.pauseAll();
      if (paused > 0 && withNotice) await sleep(STOP_NOTICE_MS);
    },
  };
}
