import type { Database } from 'better-sqlite3';
import { type PlayerData, pagedRows } from '../player-data.ts';

export interface HouseReport {
  playerId: number;
  playerName: string;
  reason: string;
  reportedAt: number;
  isWaiting: number;
}

/** What players have told the admin about published houses. */
export interface HuntReportStore extends PlayerData {
  /** It does nothing if the player has reported the house before. */
  add(playerId: number, code: string, reason: string, reportedAt: number): void;
  has(playerId: number, code: string): boolean;
  /** Newest first. */
  latestAbout(code: string, limit: number): HouseReport[];
  countWaiting(code: string): number;
  countHousesWaiting(): number;
  /** Marks the house's reports as dealt with. */
  close(code: string): void;
}

export function huntReportStore(db: Database): HuntReportStore {
  const add = db.prepare(
    `INSERT INTO hunt_reports (player_id, code, reason, reported_at) VALUES (?, ?, ?, ?)
     ON CONFLICT DO NOTHING`,
  );
  const find = db.prepare('SELECT 1 FROM hunt_reports WHERE player_id = ? AND code = ?');
  const latest = db.prepare<[string, number], HouseReport>(
    `SELECT player_id AS playerId, name AS playerName, reason, reported_at AS reportedAt,
            waiting AS isWaiting
     FROM hunt_reports JOIN players ON players.id = player_id
     WHERE code = ? ORDER BY reported_at DESC LIMIT ?`,
  );
  const countWaiting = db
    .prepare<[string], number>('SELECT count(*) FROM hunt_reports WHERE code = ? AND waiting')
    .pluck();
  const countHouses = db
    .prepare<[], number>('SELECT count(DISTINCT code) FROM hunt_reports WHERE waiting')
    .pluck();
  const close = db.prepare('UPDATE hunt_reports SET waiting = 0 WHERE code = ? AND waiting');
  const move = db.prepare('UPDATE OR IGNORE hunt_reports SET player_id = ? WHERE player_id = ?');

  return {
    add: (playerId, code, reason, reportedAt) => void add.run(playerId, code, reason, reportedAt),
    has: (playerId, code) => find.get(playerId, code) !== undefined,
    latestAbout: (code, limit) => latest.all(code, limit),
    countWaiting: (code) => countWaiting.get(code) ?? 0,
    countHousesWaiting: () => countHouses.get() ?? 0,
    close: (code) => void close.run(code),
    exportFor: pagedRows(db, {
      columns: 'code, reason, reported_at AS reportedAt',
      table: 'hunt_reports',
      order: 'code',
    }),
    // Where both reported one house, the account's report stands for the two.
    reassign: (from, to) => void move.run(to, from),
  };
}
