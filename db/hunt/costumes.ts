import type { Database } from 'better-sqlite3';
import type { PlayerData } from '../player-data.ts';

interface OwnedCostume {
  costume: string;
  earnedAt: number;
  /** The run that earned it. */
  runId: string | null;
  isWorn: 0 | 1;
}

/** The costumes that each player has earned, and the one that they have on. */
export interface HuntCostumeStore extends PlayerData {
  /** It does nothing if they have the costume already. */
  add(playerId: number, costume: string, earnedAt: number, runId: string | null): void;
  /** Takes off whatever else they have on. */
  wear(playerId: number, costume: string): void;
  listOf(playerId: number): OwnedCostume[];
}

export function huntCostumeStore(db: Database): HuntCostumeStore {
  const insert = db.prepare(
    `INSERT INTO hunt_costumes (player_id, costume, earned_at, run_id) VALUES (?, ?, ?, ?)
     ON CONFLICT DO NOTHING`,
  );
  const wear = db.prepare('UPDATE hunt_costumes SET is_worn = (costume = ?) WHERE player_id = ?');
  const list = db.prepare<[number], OwnedCostume>(
    `SELECT costume, earned_at AS earnedAt, run_id AS runId, is_worn AS isWorn
     FROM hunt_costumes WHERE player_id = ? ORDER BY costume`,
  );
  const remove = db.prepare('DELETE FROM hunt_costumes WHERE player_id = ?');

  return {
    add: (...row) => void insert.run(...row),
    wear: (playerId, costume) => void wear.run(costume, playerId),
    listOf: (playerId) => list.all(playerId),
    exportFor: (playerId) =>
      list.all(playerId).map(({ costume, earnedAt, isWorn }) => ({
        costume,
        earnedAt,
        isWorn: isWorn === 1,
      })),
    reassign(from, to) {
      const [guests, accounts] = [list.all(from), list.all(to)];
      for (const { costume, earnedAt, runId } of guests) insert.run(to, costume, earnedAt, runId);
      // The account's choice stands, as its avatar does.
      const worn = [...accounts, ...guests].find(({ isWorn }) => isWorn);
      if (worn) wear.run(worn.costume, to);
      remove.run(from);
    },
  };
}
