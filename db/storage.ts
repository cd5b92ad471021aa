import { type AchievementStore, achievementStore } from './achievements.ts';
import { type AuditStore, auditStore } from './audit-log.ts';
import { connect } from './connection.ts';
import { type DailyAttemptStore, dailyAttemptStore } from './daily-attempts.ts';
import { type DepartureStore, departureStore } from './departures.ts';
import { type WriteControl, writeControl } from './faults.ts';
import { type HuntRunStore, huntRunStore } from './hunt-runs.ts';
import { type HuntSaveStore, huntSaveStore } from './hunt-saves.ts';
import { type IdleGuestStore, idleGuestStore } from './idle-guests.ts';
import { type PhackRunStore, phackRunStore } from './phack-runs.ts';
import type { PlayerData } from './player-data.ts';
import { type PlayerStore, playerStore } from './players.ts';
import { type RatingStore, ratingStore } from './ratings.ts';
import { type ReplayStore, replayStore } from './replays.ts';
import { type ResultStore, resultStore } from './results.ts';
import { type RosterStore, rosterStore } from './roster.ts';
import { type ScoreSearch, scoreSearch } from './score-search.ts';
import { type ScoreSheets, scoreSheets } from './score-sheets.ts';
import { type ScoreStore, scoreStore } from './scores.ts';
import { type SecretStore, secretStore } from './secrets.ts';
import { type SessionStore, sessionStore } from './sessions.ts';
import { type StandingStore, standingStore } from './standings.ts';
import { type TotalStore, totalStore } from './totals.ts';

export interface Storage {
  players: PlayerStore;
  sessions: SessionStore;
  idleGuests: IdleGuestStore;
  departures: DepartureStore;
  standings: StandingStore;
  results: ResultStore;
  scores: ScoreStore;
  scoreSearch: ScoreSearch;
  scoreSheets: ScoreSheets;
  achievements: AchievementStore;
  ratings: RatingStore;
  replays: ReplayStore;
  huntRuns: HuntRunStore;
  huntSaves: HuntSaveStore;
  phackRuns: PhackRunStore;
  dailyAttempts: DailyAttemptStore;
  auditLog: AuditStore;
  roster: RosterStore;
  totals: TotalStore;
  secrets: SecretStore;
  /** The stores that an export lists and a sign-in merges, by their name in the export. */
  playerData: Record<string, PlayerData>;
  writes: WriteControl;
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
    replays: replayStore(db),
    huntRuns: huntRunStore(db),
    huntSaves: huntSaveStore(db),
    phackRuns: phackRunStore(db),
    dailyAttempts: dailyAttemptStore(db, results),
    auditLog: auditStore(db),
  };

  return {
    players: playerStore(db),
    sessions: sessionStore(db),
    idleGuests: idleGuestStore(db),
    departures: departureStore(db),
    standings: standingStore(db),
    scores: scoreStore(db),
    scoreSearch: scoreSearch(db),
    scoreSheets: scoreSheets(db),
    roster: rosterStore(db),
    totals: totalStore(db),
    secrets: secretStore(db),
    ...playerData,
    playerData,
    writes: writeControl(db),
    transaction: <Value>(work: () => Value) => inTransaction.immediate(work) as Value,
    check: () => void probe.get(),
    close: () => void db.close(),
  };
}
