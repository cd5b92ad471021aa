import type { Database } from 'better-sqlite3';
import type { PlayerData } from '../player-data.ts';

/** The houses that each player has played in and won. It outlives their runs. */
export interface HuntProgressStore extends PlayerData {
  /** False if they have played in it before. */
  addTry(playerId: number, houseId: string): boolean;
  /** Only the first win's time is kept. */
  addWin(playerId: number, houseId: string, wonAt: number): void;
  housesWonBy(playerId: number): Set<string>;
}

export function huntProgressStore(db: Database): HuntProgressStore {
  const addTry = db.prepare(
    'INSERT INTO hunt_progress (player_id, house) VALUES (?, ?) ON CONFLICT DO NOTHING',
  );
  const keepEarlierWin = `ON CONFLICT DO UPDATE
    SET won_at = coalesce(min(won_at, excluded.won_at), won_at, excluded.won_at)`;
  const addWin = db.prepare(
    `INSERT INTO hunt_progress (player_id, house, won_at) VALUES (?, ?, ?) ${keepEarlierWin}`,
  );
  const list = db.prepare<[number], { house: string; wonAt: number | null }>(
    'SELECT house, won_at AS wonAt FROM hunt_progress WHERE player_id = ? ORDER BY house',
  );
  const copy = db.prepare(
    `INSERT INTO hunt_progress (player_id, house, won_at)
     SELECT ?, house, won_at FROM hunt_progress WHERE player_id = ? ${keepEarlierWin}`,
  );
  const remove = db.prepare('DELETE FROM hunt_progress WHERE player_id = ?');

  return {
    addTry: (playerId, houseId) => addTry.run(playerId, houseId).changes > 0,
    addWin: (playerId, houseId, wonAt) => void addWin.run(playerId, houseId, wonAt),
    housesWonBy: (playerId) =>
      new Set(list.all(playerId).flatMap(({ house, wonAt }) => (wonAt === null ? [] : house))),
    exportFor: (playerId) => list.all(playerId),
    reassign(from, to) {
      copy.run(to, from);
      remove.run(from);
    },
  };
}
