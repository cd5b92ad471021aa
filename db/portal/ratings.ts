import type { Database } from 'better-sqlite3';
import type { PlayerData } from '../player-data.ts';

export const RATING_BOARD = 'rating';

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
  find(playerId: number, game: string): StoredSkill | undefined;
  /** The ids of rated players, in order. */
  playersAfter(playerId: number, limit: number): number[];
  put(playerId: number, game: string, skill: Skill, ratedAt: number): void;
}

export function ratingStore(db: Database): RatingStore {
  const find = db.prepare<[number, string], StoredSkill>(
    `SELECT rating, deviation, volatility, rated_at AS ratedAt FROM ratings
     WHERE player_id = ? AND game = ?`,
  );
  const playersAfter = db
    .prepare<[number, number], number>(
      'SELECT DISTINCT player_id FROM ratings WHERE player_id > ? ORDER BY player_id LIMIT ?',
    )
    .pluck();
  const put = db.prepare(
    `REPLACE INTO ratings (player_id, game, rating, deviation, volatility, rated_at)
     VALUES (:playerId, :game, :rating, :deviation, :volatility, :ratedAt)`,
  );
  const allOf = db.prepare(
    'SELECT game, rating, deviation, volatility, rated_at AS ratedAt FROM ratings WHERE player_id = ?',
  );
  const keepSurer = db.prepare(
    `REPLACE INTO ratings (player_id, game, rating, deviation, volatility, rated_at)
     SELECT :to, game, rating, min(deviation), volatility, rated_at
     FROM ratings WHERE player_id IN (:from, :to) GROUP BY game`,
  );
  const dropLaterEntries = db.prepare(
    `DELETE FROM board_entries WHERE board = '${RATING_BOARD}' AND result_id IN (
       SELECT id FROM results JOIN ratings USING (game)
       WHERE results.player_id IN (:from, :to) AND ratings.player_id = :to AND finished_at > rated_at
     )`,
  );

  return {
    find: (playerId, game) => find.get(playerId, game),
    playersAfter: (playerId, limit) => playersAfter.all(playerId, limit),
    put: (playerId, game, skill, ratedAt) => void put.run({ playerId, game, ...skill, ratedAt }),
    exportFor: (playerId) => allOf.all(playerId),
    // Two ratings cannot be added, so the surer one stands, and the board must end on it.
    reassign(from, to) {
      keepSurer.run({ from, to });
      dropLaterEntries.run({ from, to });
    },
  };
}
