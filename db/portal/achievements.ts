import type { Database } from 'better-sqlite3';
import { writeControl } from '../faults.ts';
import type { PlayerData } from '../player-data.ts';

export interface EarnedAchievement {
  game: string;
  id: string;
  earnedAt: number;
}

export interface AchievementStore extends PlayerData {
  /** Earning one again changes nothing. */
  add(playerId: number, earned: EarnedAchievement): void;
  earnedBy(playerId: number): EarnedAchievement[];
  /** Those that the player has not been told of. Each is returned once. */
  takeUnannounced(playerId: number): EarnedAchievement[];
}

const EARNED = 'SELECT game, achievement AS id, earned_at AS earnedAt FROM achievements';

export function achievementStore(db: Database): AchievementStore {
  const { withoutSync } = writeControl(db);
  const insert = db.prepare(
    `INSERT INTO achievements (player_id, game, achievement, earned_at)
     VALUES (:playerId, :game, :id, :earnedAt) ON CONFLICT DO NOTHING`,
  );
  const earned = db.prepare<[number], EarnedAchievement>(`${EARNED} WHERE player_id = ?`);
  const unannounced = db.prepare<[number], EarnedAchievement>(
    `${EARNED} WHERE player_id = ? AND NOT announced`,
  );
  const announce = db.prepare('UPDATE achievements SET announced = 1 WHERE player_id = ?');
  const copy = db.prepare(
    `INSERT INTO achievements (player_id, game, achievement, earned_at, announced)
     SELECT :to, game, achievement, earned_at, announced FROM achievements WHERE player_id = :from
     ON CONFLICT DO UPDATE SET earned_at = min(earned_at, excluded.earned_at)`,
  );

  return {
    add: (playerId, achievement) => void insert.run({ playerId, ...achievement }),
    earnedBy: (playerId) => earned.all(playerId),
    takeUnannounced(playerId) {
      // Reading first keeps the usual page, which has nothing to announce, from writing.
      const news = unannounced.all(playerId);
      // At worst, a power cut shows a toast twice.
      if (news.length > 0) withoutSync(() => announce.run(playerId));
      return news;
    },
    exportFor: (playerId) => earned.all(playerId),
    reassign: (from, to) => void copy.run({ from, to }),
  };
}
