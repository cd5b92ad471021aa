import type { Database } from 'better-sqlite3';

export interface Player {
  id: number;
  name: string;
  /** Null for a guest. */
  username: string | null;
  createdAt: number;
  bannedAt: number | null;
  hasOneTimePassword: 0 | 1;
  isNameLocked: 0 | 1;
  /** A picture's path below static/. A later release may no longer have the picture. */
  avatar: string | null;
}

interface Credentials {
  playerId: number;
  passwordHash: string;
  /** Null unless the password is a one-time one. */
  expiresAt: number | null;
  /** Of the latest one-time password, even once it has been replaced. */
  resetHash: string | null;
}

export interface PlayerStore {
  add(name: string, now: number): Player;
  find(id: number): Player | undefined;
  credentialsOf(username: string): Credentials | undefined;
  rename(id: number, name: string): void;
  setNameLocked(id: number, isLocked: boolean): void;
  setAvatar(id: number, avatar: string | null): void;
  setCredentials(id: number, username: string, passwordHash: string): void;
  setOneTimePassword(id: number, passwordHash: string, expiresAt: number): void;
  setBannedAt(id: number, bannedAt: number | null): void;
  remove(id: number): void;
}

export const PLAYER_COLUMNS = `players.id, name, username, players.created_at AS createdAt,
  banned_at AS bannedAt, one_time_password AS hasOneTimePassword, name_locked AS isNameLocked,
  players.avatar`;

export function playerStore(db: Database): PlayerStore {
  const insert = db.prepare('INSERT INTO players (name, created_at) VALUES (?, ?)');
  const byId = db.prepare<[number], Player>(`SELECT ${PLAYER_COLUMNS} FROM players WHERE id = ?`);
  const byUsername = db.prepare<[string], Credentials>(
    `SELECT id AS playerId, password_hash AS passwordHash, reset_hash AS resetHash,
            iif(one_time_password, reset_expires_at, NULL) AS expiresAt
     FROM players WHERE username = ?`,
  );
  const updateName = db.prepare('UPDATE players SET name = ? WHERE id = ?');
  const updateNameLock = db.prepare('UPDATE players SET name_locked = ? WHERE id = ?');
  const updateAvatar = db.prepare('UPDATE players SET avatar = ? WHERE id = ?');
  const updateCredentials = db.prepare(
    'UPDATE players SET username = ?, password_hash = ?, one_time_password = 0 WHERE id = ?',
  );
  const resetPassword = db.prepare(
    `UPDATE players SET password_hash = :hash, one_time_password = 1, reset_hash = :hash,
       reset_expires_at = :expiresAt WHERE id = :id`,
  );
  const updateBan = db.prepare('UPDATE players SET banned_at = ? WHERE id = ?');
  const remove = db.prepare('DELETE FROM players WHERE id = ?');

  return {
    add(name, now) {
      const id = Number(insert.run(name, now).lastInsertRowid);
      return {
        id,
        name,
        username: null,
        createdAt: now,
        bannedAt: null,
        hasOneTimePassword: 0,
        isNameLocked: 0,
        avatar: null,
      };
    },
    find: (id) => byId.get(id),
    credentialsOf: (username) => byUsername.get(username),
    rename: (id, name) => void updateName.run(name, id),
    setNameLocked: (id, isLocked) => void updateNameLock.run(Number(isLocked), id),
    setAvatar: (id, avatar) => void updateAvatar.run(avatar, id),
    setCredentials: (id, username, hash) => void updateCredentials.run(username, hash, id),
    setOneTimePassword: (id, hash, expiresAt) => void resetPassword.run({ id, hash, expiresAt }),
    setBannedAt: (id, bannedAt) => void updateBan.run(bannedAt, id),
    remove: (id) => void remove.run(id),
  };
}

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
