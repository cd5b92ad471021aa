import type { Database } from 'better-sqlite3';
import type { PlayerData } from '../player-data.ts';

export interface ListedSave {
  id: number;
  name: string;
  detail: string;
  savedAt: number;
  /** The revision of the house that it was saved in. */
  revision: string;
}

interface HuntSaveRow extends Omit<ListedSave, 'id'> {
  playerId: number;
  runId: string;
  houseId: string;
  state: string;
}

export type SavedState = Pick<HuntSaveRow, 'runId' | 'houseId' | 'revision' | 'state'>;

export interface HuntSaveStore extends PlayerData {
  /** In the order in which the slots were first filled. */
  listOf(playerId: number): ListedSave[];
  find(playerId: number, name: string): SavedState | undefined;
  put(row: HuntSaveRow): void;
  remove(playerId: number, name: string): void;
}

export function huntSaveStore(db: Database): HuntSaveStore {
  const list = db.prepare<[number], ListedSave>(
    `SELECT id, name, detail, saved_at AS savedAt, revision
     FROM hunt_saves WHERE player_id = ? ORDER BY id`,
  );
  const find = db.prepare<[number, string], SavedState>(
    `SELECT run_id AS runId, house AS houseId, revision, state
     FROM hunt_saves WHERE player_id = ? AND name = ?`,
  );
  const put = db.prepare(
    `INSERT INTO hunt_saves (player_id, name, run_id, house, revision, detail, saved_at, state)
     VALUES (:playerId, :name, :runId, :houseId, :revision, :detail, :savedAt, :state)
     ON CONFLICT (player_id, name) DO UPDATE
       SET run_id = :runId, house = :houseId, revision = :revision, detail = :detail,
           saved_at = :savedAt, state = :state`,
  );
  const remove = db.prepare('DELETE FROM hunt_saves WHERE player_id = ? AND name = ?');
  const move = db.prepare('UPDATE hunt_saves SET player_id = ?, name = ? WHERE id = ?');

  return {
    listOf: (playerId) => list.all(playerId),
    find: (playerId, name) => find.get(playerId, name),
    put: (row) => void put.run(row),
    remove: (playerId, name) => void remove.run(playerId, name),
    exportFor: (playerId) => list.all(playerId).map(({ id, revision, ...save }) => save),
    reassign(from, to) {
      for (const { id, name } of list.all(from)) {
        const taken = list.all(to).map((save) => save.name.toLowerCase());
        let freeName = name;
        for (let copy = 2; taken.includes(freeName.toLowerCase()); copy++)
          freeName = `${name} ${copy}`;
        move.run(to, freeName, id);
      }
    },
  };
}
