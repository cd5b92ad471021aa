import type { Database } from 'better-sqlite3';
import { PLAYER_COLUMNS, type Player } from './players.ts';

export interface SessionStore {
  add(tokenHash: Buffer, playerId: number, now: number): void;
  playerOf(tokenHash: Buffer): Player | undefined;
  remove(tokenHash: Buffer): void;
  removeAllOf(playerId: number): void;
}

export function sessionStore(db: Database): SessionStore {
  const insert = db.prepare(
    'INSERT INTO sessions (token_hash, player_id, created_at) VALUES (?, ?, ?)',
  );
  const player = db.prepare<[Buffer], Player>(
    `SELECT ${PLAYER_COLUMNS} FROM sessions JOIN players ON players.id = player_id
     WHERE token_hash = ?`,
  );
  const remove = db.prepare('DELETE FROM sessions WHERE token_hash = ?');
  const removeAll = db.prepare('DELETE FROM sessions WHERE player_id = ?');

  return {
    add: (tokenHash, playerId, now) => void insert.run(tokenHash, playerId, now),
    playerOf: (tokenHash) => player.get(tokenHash),
    remove: (tokenHash) => void remove.run(tokenHash),
    removeAllOf: (playerId) => void removeAll.run(playerId),
  };
}
