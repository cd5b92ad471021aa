import type { Database } from 'better-sqlite3';
import { type PlayerData, pagedRows } from '../player-data.ts';

interface NewAuditRow {
  at: number;
  action: string;
  subject: string;
  playerId: number | null;
  detail: string | null;
  note: string | null;
}

export interface AuditRow extends NewAuditRow {
  id: number;
  playerName: string | null;
}

export interface AuditStore extends PlayerData {
  add(row: NewAuditRow): void;
  /** Newest first, starting below the id `before`. */
  latest(before: number, limit: number): AuditRow[];
  latestAbout(playerId: number, limit: number): AuditRow[];
}

const ROWS = `
  SELECT audit_log.id, at, action, subject, player_id AS playerId, name AS playerName, detail, note
  FROM audit_log LEFT JOIN players ON players.id = player_id`;

export function auditStore(db: Database): AuditStore {
  const insert = db.prepare(
    `INSERT INTO audit_log (at, action, subject, player_id, detail, note)
     VALUES (:at, :action, :subject, :playerId, :detail, :note)`,
  );
  const latest = db.prepare<[number, number], AuditRow>(
    `${ROWS} WHERE audit_log.id < ? ORDER BY audit_log.id DESC LIMIT ?`,
  );
  const about = db.prepare<[number, number], AuditRow>(
    `${ROWS} WHERE player_id = ? ORDER BY audit_log.id DESC LIMIT ?`,
  );
  const reassign = db.prepare('UPDATE audit_log SET player_id = ? WHERE player_id = ?');

  return {
    add: (row) => void insert.run(row),
    latest: (before, limit) => latest.all(before, limit),
    latestAbout: (playerId, limit) => about.all(playerId, limit),
    exportFor: pagedRows(db, {
      columns: 'at, action, detail, note',
      table: 'audit_log',
      order: 'id',
    }),
    reassign: (from, to) => void reassign.run(to, from),
  };
}
