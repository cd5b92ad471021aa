import type { Storage } from '../../db/storage.ts';
import { type ModelGuard, Templates } from '../http/templates.ts';
import { Calendar } from '../platform/calendar.ts';
import type { Clock } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import type { Log } from '../platform/log.ts';
import { Metrics } from '../platform/metrics.ts';
import { Achievements } from './achievements/achievements.ts';
import { Audit } from './admin/audit.ts';
import { AdminAuth } from './admin/auth.ts';
import { Charts } from './admin/charts.ts';
import { Moderation } from './admin/moderation.ts';
import { PlayerDirectory } from './admin/player-directory.ts';
import { Scores } from './admin/scores.ts';
import { Leaderboards } from './boards/leaderboards.ts';
import { RatingDecay } from './boards/rating-decay.ts';
import { Ratings } from './boards/ratings.ts';
import { Results } from './boards/results.ts';
import { Standings } from './boards/standings.ts';
import { Catalogue } from './catalogue.ts';
import { Challenges } from './challenges/challenges.ts';
import { Daily } from './daily/daily.ts';
import { Backlog } from './faults/backlog.ts';
import { Reserve } from './faults/reserve.ts';
import { Accounts } from './players/accounts.ts';
import { GuestSweeper } from './players/guest-sweeper.ts';
import { Players } from './players/players.ts';
import { Removals } from './players/removals.ts';
import { dailySecret } from './secrets.ts';
import { viewHelpers } from './view-helpers.ts';

export interface PortalOptions {
  config: Config;
  clock: Clock;
  log: Log;
  storage: Storage;
  guardModel?: ModelGuard;
}

/** The services that every game shares. */
export interface Portal extends Omit<PortalOptions, 'guardModel'> {
  calendar: Calendar;
  catalogue: Catalogue;
  templates: Templates;
  backlog: Backlog;
  metrics: Metrics;
  players: Players;
  accounts: Accounts;
  achievements: Achievements;
  leaderboards: Leaderboards;
  results: Results;
  ratings: Ratings;
  daily: Daily;
  challenges: Challenges;
  adminAuth: AdminAuth;
  audit: Audit;
  charts: Charts;
  playerDirectory: PlayerDirectory;
  scores: Scores;
  moderation: Moderation;
  /** Throws unless the database can be read and written. */
  checkHealth(): void;
  /** Starts the background work. Call it once every game is in the catalogue. */
  start(): void;
  close(): Promise<void>;
}

export function createPortal({ config, clock, log, storage, guardModel }: PortalOptions): Portal {
  storage.timeZones.moveTo(config.timeZone, clock.now());
  const calendar = new Calendar(clock, storage.timeZones.changes());
  const catalogue = new Catalogue();
  const backlog = new Backlog(storage.writes, new Reserve(config.dataDir), clock, log);
  const players = new Players(storage, clock);
  const achievements = new Achievements({ storage, clock, catalogue });
  const leaderboards = new Leaderboards({ storage, calendar, catalogue });
  const standings = new Standings({ storage, clock, calendar, log, catalogue });
  const results = new Results({ storage, clock, standings, achievements });
  const secret = dailySecret(storage.secrets, config.dataDir);
  const daily = new Daily({ storage, clock, calendar, leaderboards, secret });
  const audit = new Audit(storage, clock);
  const decay = new RatingDecay({ storage, clock, calendar, log, standings });
  const removals = new Removals({ storage, clock, log, players, standings, catalogue });
  const playersInRooms = (): Set<number> => catalogue.rooms.playerIds();
  const sweeper = new GuestSweeper({ storage, clock, log, playersInRooms });

  return {
    config,
    clock,
    log,
    storage,
    calendar,
    catalogue,
    templates: new Templates(viewHelpers(clock, calendar, catalogue), guardModel),
    backlog,
    metrics: new Metrics(),
    players,
    accounts: new Accounts({ storage, clock, players, removals, catalogue }),
    achievements,
    leaderboards,
    results,
    ratings: new Ratings({ storage, clock, calendar, results, catalogue }),
    daily,
    challenges: new Challenges({ storage, clock, catalogue, daily }),
    adminAuth: new AdminAuth(config, clock),
    audit,
    charts: new Charts({ totals: storage.totals, calendar, catalogue }),
    playerDirectory: new PlayerDirectory(storage),
    scores: new Scores({ storage, clock, calendar, standings, audit, catalogue }),
    moderation: new Moderation({ storage, clock, players, standings, audit }),
    checkHealth() {
      backlog.requireClear();
      storage.check();
      storage.writes.probe();
    },
    start() {
      backlog.open();
      decay.start();
    },
    async close() {
      sweeper.stop();
      await Promise.all(catalogue.games.map((game) => game.close?.()));
      await removals.stop();
      await standings.stop();
      decay.stop();
      backlog.close();
      storage.close();
    },
  };
}
