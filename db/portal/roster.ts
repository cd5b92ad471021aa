import type { Database } from 'better-sqlite3';
import { PLAYER_COLUMNS, type Player } from './players.ts';

export interface Activity {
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
export interface RosterStore {
  players(before: number, limit: number): Player[];
  bannedPlayers(before: number, limit: number): Player[];
  activityOf(playerId: number): Activity;
  scoresOf(playerId: number, offset: number, limit: number): PlayerScore[];
}

export function rosterStore(db: Database): RosterStore {
  const playersWhere = (condition: string): RosterStore['players'] => {
    const select = db.prepare<[number, number], Player>(
      `SELECT ${PLAYER_COLUMNS} FROM players WHERE id < ? AND ${condition} ORDER BY id DESC LIMIT ?`,
    );
    return (before, limit) => select.all(before, limit);
  };
  const activity = db.prepare<[number], Activity>(
    'SELECT count(*) AS games, max(finished_at) AS lastPlayedAt FROM results WHERE player_id = ?',
  );
  const scores = db.prepare<[number, number, number], PlayerScore>(
    `SELECT id, game, ranked, hidden_at AS hiddenAt, score, summary, finished_at AS finishedAt
     FROM results WHERE player_id = ? ORDER BY finished_at DESC, id DESC LIMIT ? OFFSET ?`,
  );

  return {
    players: playersWhere('true'),
    bannedPlayers: playersWhere('banned_at IS NOT NULL'),
    activityOf: (playerId) => activity.get(playerId) as Activity,
    scoresOf: (playerId, offset, limit) => scores.all(playerId, limit, offset),
  };
}
