import { gunzipSync } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import { type PlayerData, pagedRows } from '../player-data.ts';

export interface ListedDraft {
  id: string;
  title: string;
  updatedAt: number;
  version: number;
}

export interface DraftRow extends ListedDraft {
  playerId: number;
  document: Buffer;
}

export interface HuntDraftStore extends PlayerData {
  /** The latest changed first. */
  listOf(playerId: number): ListedDraft[];
  find(playerId: number, id: string): DraftRow | undefined;
  put(row: DraftRow): void;
  remove(playerId: number, id: string): void;
}

const LISTED = 'id, title, updated_at AS updatedAt, version';

export function huntDraftStore(db: Database): HuntDraftStore {
  const list = db.prepare<[number], ListedDraft>(
    `SELECT ${LISTED} FROM hunt_drafts WHERE player_id = ? ORDER BY updated_at DESC`,
  );
  const find = db.prepare<[number, string], DraftRow>(
    `SELECT ${LISTED}, player_id AS playerId, document FROM hunt_drafts WHERE player_id = ? AND id = ?`,
  );
  const put = db.prepare(
    `INSERT INTO hunt_drafts (id, player_id, title, created_at, updated_at, version, document)
     VALUES (:id, :playerId, :title, :updatedAt, :updatedAt, :version, :document)
     ON CONFLICT (id) DO UPDATE
       SET title = :title, updated_at = :updatedAt, version = :version, document = :document`,
  );
  const remove = db.prepare('DELETE FROM hunt_drafts WHERE player_id = ? AND id = ?');
  const move = db.prepare('UPDATE hunt_drafts SET player_id = ? WHERE player_id = ?');

  return {
    listOf: (playerId) => list.all(playerId),
    find: (playerId, id) => find.get(playerId, id),
    put: (row) => void put.run(row),
    remove: (playerId, id) => void remove.run(playerId, id),
    exportFor: pagedRows<DraftRow>(
      db,
      { columns: `${LISTED}, document`, table: 'hunt_drafts', order: 'created_at, id' },
      ({ document, ...draft }) => ({
        ...draft,
        document: JSON.parse(gunzipSync(document).toString()),
      }),
    ),
    reassign: (from, to) => void move.run(to, from),
  };
}
