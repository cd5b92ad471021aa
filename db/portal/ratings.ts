import type { Database } from 'better-sqlite3';
import type { PlayerData } from '../player-data.ts';
import type { BoardKey } from './standings.ts';

export interface Skill {
  rating: number;
  /** How unsure the rating is. It falls with each match, and grows with idleness. */
  deviation: number;
  volatility: number;
}

/** As a player's latest rated match left it. */
export interface StoredSkill extends Skill {
  ratedAt: number;
}

export interface RatingStore extends PlayerData {
  find(playerId: number, board: BoardKey): StoredSkill | undefined;
  put(playerId: number, board: BoardKey, skill: StoredSkill): void;
  /** The ids of rated players, in order. */
  playersAfter(playerId: number, limit: number): number[];
}

const SKILL = 'rating, deviation, volatility, rated_at AS ratedAt';
const REPLACE =
  'REPLACE INTO ratings (player_id, game, board, rating, deviation, volatility, rated_at)';

export function ratingStore(db: Database): RatingStore {
  const find = db.prepare<[number, string, string], StoredSkill>(
    `SELECT ${SKILL} FROM ratings WHERE player_id = ? AND game = ? AND board = ?`,
  );
  const put = db.prepare(
    `${REPLACE} VALUES (:playerId, :game, :board, :rating, :deviation, :volatility, :ratedAt)`,
  );
  const playersAfter = db
    .prepare<[number, number], number>(
      'SELECT DISTINCT player_id FROM ratings WHERE player_id > ? ORDER BY player_id LIMIT ?',
    )
    .pluck();
  const allOf = db.prepare(`SELECT game, ${SKILL}, board FROM ratings WHERE player_id = ?`);
  const keepSurer = db.prepare(
    `${REPLACE} SELECT :to, game, board, rating, min(deviation), volatility, rated_at
     FROM ratings WHERE player_id IN (:from, :to) GROUP BY game, board`,
  );
  const dropLaterEntries = db.prepare(
    `DELETE FROM board_entries WHERE (result_id, board) IN (
       SELECT id, board FROM ratings CROSS JOIN results USING (game)
       WHERE ratings.player_id = :to AND results.player_id IN (:from, :to) AND finished_at > rated_at
     )`,
  );

  return {
    find: (playerId, { game, board }) => find.get(playerId, game, board),
    put: (playerId, { game, board }, skill) => void put.run({ playerId, game, board, ...skill }),
    playersAfter: (playerId, limit) => playersAfter.all(playerId, limit),
    exportFor: (playerId) => allOf.all(playerId),
    // Two ratings cannot be added, so the surer one is kept, and its entry must be the board's last.
    reassign(from, to) {
      keepSurer.run({ from, to });
      dropLaterEntries.run({ from, to });
    },
  };
}
