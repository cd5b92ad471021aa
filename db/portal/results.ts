import type { Database } from 'better-sqlite3';
import { historyMover, type PlayerData, pagedRows } from '../player-data.ts';

interface NewResult {
  key: string;
  game: string;
  playerId: number;
  won: boolean;
  score: number;
  summary: string;
  details: object;
  link: string | null;
  finishedAt: number;
  entries: readonly {
    board: string;
    amount: number;
    outOf?: number;
    countsAt?: number;
    note?: string;
  }[];
}

export interface ListedResult {
  game: string;
  playerId: number;
  playerName: string;
  ranked: 0 | 1;
  hidden: 0 | 1;
  won: 0 | 1;
  score: number;
  summary: string;
  link: string | null;
  finishedAt: number;
}

export interface StoredEntry {
  game: string;
  board: string;
  amount: number;
  outOf: number;
  countsAt: number;
  note: string | null;
  finishedAt: number;
}

interface Cursor {
  finishedAt: number;
  id: number;
}

export interface ResultStore extends PlayerData {
  /** False if the key has been recorded before. */
  add(result: NewResult): boolean;
  find(key: string): ListedResult | undefined;
  /** Makes a result practice. Its player's standings then need rebuilding. */
  unrank(key: string): void;
  latestOf(playerId: number, offset: number, limit: number): ListedResult[];
  countOf(playerId: number, game: string): number;
  /** Oldest first, without those of hidden scores. No query stays open while they are read. */
  entriesOf(playerId: number): Iterable<StoredEntry>;
}

/** Results that one query of `entriesOf` reads. */
const PAGE_RESULTS = 100;

const LISTED = `
  SELECT game, player_id AS playerId, name AS playerName, ranked, won, score, summary, link,
         finished_at AS finishedAt, hidden_at IS NOT NULL AS hidden
  FROM results JOIN players ON players.id = player_id`;

/** An id is never used twice, since the audit log and exported sheets outlive a deleted result. */
const NEXT_ID = `(
  SELECT 1 + max(highest_id, coalesce((SELECT max(id) FROM results), 0)) FROM deleted_results)`;

/** `part` need only be unique within its game. */
export function resultKey(game: string, part: string): string {
  return `${game}:${part}`;
}

export function keyPart(key: string): string {
  return key.slice(key.indexOf(':') + 1);
}

export function resultStore(db: Database): ResultStore {
  const insert = db.prepare(
    `INSERT INTO results (id, key, game, player_id, ranked, won, score, summary, details, link, finished_at)
     VALUES (${NEXT_ID}, :key, :game, :playerId, :ranked, :won, :score, :summary, :details, :link, :finishedAt)
     ON CONFLICT (key) DO NOTHING`,
  );
  const insertEntry = db.prepare(
    `INSERT INTO board_entries (result_id, board, amount, out_of, counts_at, note)
     VALUES (?, ?, ?, ?, ?, ?)`,
  );
  const find = db.prepare<[string], ListedResult>(`${LISTED} WHERE key = ?`);
  const unrank = db.prepare('UPDATE results SET ranked = 0 WHERE key = ?');
  const removeEntries = db.prepare(
    'DELETE FROM board_entries WHERE result_id = (SELECT id FROM results WHERE key = ?)',
  );
  const latestOf = db.prepare<[number, number, number], ListedResult>(
    `${LISTED} WHERE player_id = ? ORDER BY finished_at DESC, results.id DESC LIMIT ? OFFSET ?`,
  );
  const countOf = db
    .prepare<[number, string], number>(
      'SELECT count(*) FROM results WHERE player_id = ? AND game = ?',
    )
    .pluck();
  const resultsAfter = db.prepare<[number, number, number], Cursor>(
    `SELECT finished_at AS finishedAt, id FROM results
     WHERE player_id = ? AND (finished_at, id) > (?, ?) AND ranked AND hidden_at IS NULL
     ORDER BY finished_at, id LIMIT ${PAGE_RESULTS}`,
  );
  const entriesOfResult = db.prepare<[number], StoredEntry>(
    `SELECT game, board, amount, out_of AS outOf, note, finished_at AS finishedAt,
            coalesce(counts_at, finished_at) AS countsAt
     FROM results JOIN board_entries ON result_id = id WHERE id = ?`,
  );
  const exportFor = pagedRows<{ ranked: number; won: number; details: string }>(
    db,
    {
      columns: 'game, ranked, won, score, summary, details, finished_at AS finishedAt',
      table: 'results',
      order: 'finished_at, id',
    },
    (row) => ({
      ...row,
      ranked: Boolean(row.ranked),
      won: Boolean(row.won),
      details: JSON.parse(row.details),
    }),
  );
  const reassign = db.prepare('UPDATE results SET player_id = ? WHERE player_id = ?');

  return {
    add({ entries, won, details, ...result }) {
      const { changes, lastInsertRowid } = insert.run({
        ...result,
        ranked: Number(entries.length > 0),
        won: Number(won),
        details: JSON.stringify(details),
      });
      if (changes === 0) return false;
      for (const { board, amount, outOf = 0, countsAt = null, note = null } of entries) {
        insertEntry.run(lastInsertRowid, board, amount, outOf, countsAt, note);
      }
      return true;
    },
    find: (key) => find.get(key),
    unrank(key) {
      unrank.run(key);
      removeEntries.run(key);
    },
    latestOf: (playerId, offset, limit) => latestOf.all(playerId, limit, offset),
    countOf: (playerId, game) => countOf.get(playerId, game) ?? 0,
    *entriesOf(playerId) {
      for (let last: Cursor | undefined = { finishedAt: -Infinity, id: 0 }; last; ) {
        const page: Cursor[] = resultsAfter.all(playerId, last.finishedAt, last.id);
        for (const { id } of page) yield* entriesOfResult.all(id);
        last = page[PAGE_RESULTS - 1];
      }
    },
    exportFor,
    reassignSome: historyMover(db, 'results'),
    reassign: (from, to) => void reassign.run(to, from),
  };
}
