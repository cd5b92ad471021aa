import type { Database } from 'better-sqlite3';
import { connect } from './connection.ts';
import { type WriteControl, writeControl } from './faults.ts';
import type { PlayerData } from './player-data.ts';
import { type AchievementStore, achievementStore } from './portal/achievements.ts';
import { type AuditStore, auditStore } from './portal/audit-log.ts';
import { type ChallengeTryStore, challengeTryStore } from './portal/challenge-tries.ts';
import { type ChallengeStore, challengeStore } from './portal/challenges.ts';
import { type DailyAttemptStore, dailyAttemptStore } from './portal/daily-attempts.ts';
import { type IdleGuestStore, idleGuestStore } from './portal/idle-guests.ts';
import { type PlayerDirectoryStore, playerDirectoryStore } from './portal/player-directory.ts';
import {
  type PlayerStore,
  playerStore,
  type SessionStore,
  sessionStore,
} from './portal/players.ts';
import { type RatingStore, ratingStore } from './portal/ratings.ts';
import { type RemovalStore, removalStore } from './portal/removals.ts';
import { type ResultStore, resultStore } from './portal/results.ts';
import { type ScoreSearch, scoreSearch } from './portal/score-search.ts';
import { type ScoreSheets, scoreSheets } from './portal/score-sheets.ts';
import { type ScoreStore, scoreStore } from './portal/scores.ts';
import { type SecretStore, secretStore } from './portal/secrets.ts';
import { type StandingStore, standingStore } from './portal/standings.ts';
import { type TimeZoneStore, timeZoneStore } from './portal/time-zones.ts';
import { type TotalStore, totalStore } from './portal/totals.ts';

export interface Storage {
  players: PlayerStore;
  sessions: SessionStore;
  idleGuests: IdleGuestStore;
  removals: RemovalStore;
  standings: StandingStore;
  results: ResultStore;
  scores: ScoreStore;
  scoreSearch: ScoreSearch;
  scoreSheets: ScoreSheets;
  achievements: AchievementStore;
  ratings: RatingStore;
  dailyAttempts: DailyAttemptStore;
  challenges: ChallengeStore;
  challengeTries: ChallengeTryStore;
  auditLog: AuditStore;
  playerDirectory: PlayerDirectoryStore;
  totals: TotalStore;
  secrets: SecretStore;
  timeZones: TimeZoneStore;
  /** The portal's own stores that an export lists and a sign-in merges, by their name in the export. */
  playerData: Record<string, PlayerData>;
  writes: WriteControl;
  /** Prepares a game's own store on the same connection. */
  open<Store>(store: (db: Database) => Store): Store;
  /** All or nothing. Transactions may nest. */
  transaction<Value>(work: () => Value): Value;
  /** Throws if the database does not answer. */
  check(): void;
  close(): void;
}

export function openStorage(file: string, migrationsDir: string): Storage {
  const db = connect(file, migrationsDir);
  const inTransaction = db.transaction((work: () => unknown) => work());
  const probe = db.prepare('SELECT 1 FROM players LIMIT 1');
  const results = resultStore(db);
  const playerData = {
    results,
    achievements: achievementStore(db),
    ratings: ratingStore(db),
    dailyAttempts: dailyAttemptStore(db, results),
    challenges: challengeStore(db),
    challengeTries: challengeTryStore(db),
    auditLog: auditStore(db),
  };

  return {
    players: playerStore(db),
    sessions: sessionStore(db),
    idleGuests: idleGuestStore(db),
    removals: removalStore(db),
    standings: standingStore(db),
    scores: scoreStore(db),
    scoreSearch: scoreSearch(db),
    scoreSheets: scoreSheets(db),
    playerDirectory: playerDirectoryStore(db),
    totals: totalStore(db),
    secrets: secretStore(db),
    timeZones: timeZoneStore(db),
    ...playerData,
    playerData,
    writes: writeControl(db),
    open: (store) => store(db),
    transaction: <Value>(work: () => Value) => inTransaction.immediate(work) as Value,
    check: () => void probe.get(),
    close: () => void db.close(),
  };
}
