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

/** A change that can be undone. */
interface UndoRow {
  /** The version that it made. */
  version: number;
  label: string;
  field: string | null;
}

export interface HuntDraftStore extends PlayerData {
  /** The latest changed first. */
  listOf(playerId: number): ListedDraft[];
  find(playerId: number, id: string): DraftRow | undefined;
  put(row: DraftRow): void;
  lastChange(id: string): UndoRow | undefined;
  /** Keeps the document that it replaces, unless this only goes on with the last change. */
  change(row: DraftRow, change: Omit<UndoRow, 'version'>, continuesLast: boolean): void;
  /** Hands the document before the last change to `restore`, and stores what that returns. */
  undo(id: string, restore: (document: Buffer) => DraftRow): void;
  remove(playerId: number, id: string): void;
}

export const MAX_UNDOS = 50;
const MAX_UNDO_BYTES = 1024 * 1024;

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
  const LAST =
    'draft_id = :id AND version = (SELECT max(version) FROM hunt_draft_undos WHERE draft_id = :id)';
  const last = db.prepare<{ id: string }, UndoRow>(
    `SELECT version, label, field FROM hunt_draft_undos WHERE ${LAST}`,
  );
  const extend = db.prepare(
    `UPDATE hunt_draft_undos SET version = :version, label = :label WHERE ${LAST}`,
  );
  const pop = db.prepare<{ id: string }, { document: Buffer }>(
    `DELETE FROM hunt_draft_undos WHERE ${LAST} RETURNING document`,
  );
  const push = db.prepare(
    `INSERT INTO hunt_draft_undos (draft_id, version, label, field, document)
     SELECT id, :version, :label, :field, document FROM hunt_drafts WHERE id = :id`,
  );
  const prune = db.prepare(
    `DELETE FROM hunt_draft_undos WHERE draft_id = :id AND version IN (
       SELECT version FROM (
         SELECT version, count(*) OVER newer AS steps, sum(length(document)) OVER newer AS bytes
         FROM hunt_draft_undos WHERE draft_id = :id WINDOW newer AS (ORDER BY version DESC)
       ) WHERE steps > ${MAX_UNDOS} OR bytes > ${MAX_UNDO_BYTES})`,
  );

  return {
    listOf: (playerId) => list.all(playerId),
    find: (playerId, id) => find.get(playerId, id),
    put: (row) => void put.run(row),
    lastChange: (id) => last.get({ id }),
    change: db.transaction<HuntDraftStore['change']>((row, change, continuesLast) => {
      (continuesLast ? extend : push).run({ id: row.id, version: row.version, ...change });
      prune.run({ id: row.id });
      put.run(row);
    }),
    undo: db.transaction<HuntDraftStore['undo']>((id, restore) => {
      const before = pop.get({ id });
      if (before) put.run(restore(before.document));
    }),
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
