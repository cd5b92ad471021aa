import type { Storage } from '../../db/storage.ts';
import { Capacity } from '../arena/capacity.ts';
import { Ticker } from '../arena/ticker.ts';
import { loadHuntContent } from '../games/hunt/play/content.ts';
import { Hunts } from '../games/hunt/play/hunts.ts';
import { matchResultsWriter } from '../games/lights-out/play/record.ts';
import { Replays } from '../games/lights-out/play/replays.ts';
import { PhackRuns } from '../games/phack-man/play/runs.ts';
import { Rooms } from '../party/rooms.ts';
import type { Clock } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import type { Log } from '../platform/log.ts';
import { Metrics } from '../platform/metrics.ts';
import { paths } from '../platform/paths.ts';
import { Achievements } from '../portal/achievements/achievements.ts';
import { Audit } from '../portal/admin/audit.ts';
import { AdminDoor } from '../portal/admin/door.ts';
import { Moderation } from '../portal/admin/moderation.ts';
import { Scores } from '../portal/admin/scores/scores.ts';
import { Leaderboards } from '../portal/boards/leaderboards.ts';
import { RatingFader } from '../portal/boards/rating-fader.ts';
import { Ratings } from '../portal/boards/ratings.ts';
import { Results } from '../portal/boards/results.ts';
import { Daily } from '../portal/daily/daily.ts';
import { Backlog } from '../portal/faults/backlog.ts';
import { Reserve } from '../portal/faults/reserve.ts';
import { Accounts } from '../portal/players/accounts.ts';
import { Departures } from '../portal/players/departures.ts';
import { GuestSweeper } from '../portal/players/guest-sweeper.ts';
import { Players } from '../portal/players/players.ts';
import { dailySecret } from '../portal/secrets.ts';
import type { Unfinished, UnfinishedSource } from '../portal/unfinished.ts';
import { openDataFolder } from './data/folder.ts';

export interface Surroundings {
  config: Config;
  clock: Clock;
  log: Log;
}

/** Everything that plugins and routes may call. */
export interface Services extends Surroundings {
  storage: Storage;
  backlog: Backlog;
  metrics: Metrics;
  players: Players;
  accounts: Accounts;
  achievements: Achievements;
  leaderboards: Leaderboards;
  results: Results;
  replays: Replays;
  capacity: Capacity;
  rooms: Rooms;
  hunts: Hunts;
  phackRuns: PhackRuns;
  adminDoor: AdminDoor;
  audit: Audit;
  scores: Scores;
  moderation: Moderation;
  unfinishedFor(playerId: number): Unfinished[];
  /** Ends every match, and stores every run. Calling it again does no harm. */
  stopPlay(): { huntsInPlay: number };
  close(): Promise<void>;
}

export function createServices({ config, clock, log }: Surroundings): Services {
  const content = loadHuntContent(paths.huntContent);
  const storage = openDataFolder(config.dataDir);
  const backlog = new Backlog(storage.writes, new Reserve(config.dataDir), clock, log);
  const players = new Players(storage, clock);
  const achievements = new Achievements(storage, clock);
  const leaderboards = new Leaderboards(storage, clock);
  const results = new Results(storage, clock, leaderboards, achievements);
  const replays = new Replays(storage, backlog, clock, log, config.replaysKept);
  const metrics = new Metrics();
  const ticker = new Ticker(clock, metrics);
  const ratings = new Ratings(storage, clock, results);
  const fader = new RatingFader({ storage, clock, log, leaderboards });
  const capacity = new Capacity(config.maxRooms);
  const matchResults = matchResultsWriter(backlog, ratings);
  const rooms = new Rooms({ clock, ticker, matchResults, replays, log }, players, capacity);
  const daily = new Daily(
    storage,
    clock,
    leaderboards,
    dailySecret(storage.secrets, config.dataDir),
  );
  const hunts = new Hunts({ content, storage, backlog, clock, results, achievements, daily, log });
  players.events.on('expelled', (playerId) => hunts.shelf.pauseAllOf(playerId));
  const phackRuns = new PhackRuns(
    { storage, backlog, clock, ticker, results, achievements, daily, log },
    players,
    capacity,
  );
  const audit = new Audit(storage, clock);
  const departures = new Departures({ storage, clock, log, players, leaderboards });
  const sweeper = new GuestSweeper({ storage, clock, log, playersInRooms: () => rooms.playerIds });
  const unfinishedSources: UnfinishedSource[] = [rooms, hunts.shelf, phackRuns.shelf];
  metrics.gauge('curfew_rooms', 'Open Lights Out rooms.', () => rooms.count);
  metrics.gauge('curfew_phack_man_runs', 'Phack Man runs in memory.', () => phackRuns.liveCount);
  metrics.gauge('curfew_arenas', 'Matches and runs on the ticker.', () => ticker.size);
  backlog.open();

  return {
    config,
    clock,
    log,
    storage,
    backlog,
    metrics,
    players,
    accounts: new Accounts(storage, players, departures, clock),
    achievements,
    leaderboards,
    results,
    replays,
    capacity,
    rooms,
    hunts,
    phackRuns,
    adminDoor: new AdminDoor(config, clock),
    audit,
    scores: new Scores({ storage, clock, leaderboards, audit }),
    moderation: new Moderation({ storage, clock, players, leaderboards, rooms, audit }),
    unfinishedFor: (playerId) => unfinishedSources.flatMap((game) => game.unfinishedFor(playerId)),
    stopPlay() {
      rooms.closeAll();
      phackRuns.closeAll();
      return { huntsInPlay: hunts.pauseAll() };
    },
    async close() {
      sweeper.stop();
      await departures.stop();
      fader.stop();
      await replays.settle();
      backlog.close();
      storage.close();
    },
  };
}
