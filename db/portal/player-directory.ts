import type { Database } from 'better-sqlite3';
import { PLAYER_COLUMNS, type Player } from './players.ts';

export interface PlayerActivity {
  games: number;
  lastPlayedAt: number | null;
}

export interface PlayerScore {
  id: number;
  game: string;
  ranked: 0 | 1;
  hiddenAt: number | null;
  score: number;
  summary: string;
  finishedAt: number;
}

/** The players as the admin sees them. Lists are newest first. */
export interface PlayerDirectoryStore {
  players(before: number, limit: number): Player[];
  bannedPlayers(before: number, limit: number): Player[];
  activityOf(playerId: number): PlayerActivity;
  scoresOf(playerId: number, offset: number, limit: number): PlayerScore[];
}

export function playerDirectoryStore(db: Database): PlayerDirectoryStore {
  const playersWhere = (condition: string): PlayerDirectoryStore['players'] => {
    const select = db.prepare<[number, number], Player>(
      `SELECT ${PLAYER_COLUMNS} FROM players WHERE id < ? AND ${condition} ORDER BY id DESC LIMIT ?`,
    );
    return (before, limit) => select.all(before, limit);
  };
  const activity = db.prepare<[number], PlayerActivity>(
    'SELECT count(*) AS games, max(finished_at) AS lastPlayedAt FROM results WHERE player_id = ?',
  );
  const scores = db.prepare<[number, number, number], PlayerScore>(
    `SELECT id, game, ranked, hidden_at AS hiddenAt, score, summary, finished_at AS finishedAt
     FROM results WHERE player_id = ? ORDER BY finished_at DESC, id DESC LIMIT ? OFFSET ?`,
  );

  return {
    players: playersWhere('true'),
    bannedPlayers: playersWhere('banned_at IS NOT NULL'),
    activityOf: (playerId) => activity.get(playerId) as PlayerActivity,
    scoresOf: (playerId, offset, limit) => scores.all(playerId, limit, offset),
  };
}
