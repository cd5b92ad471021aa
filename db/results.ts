import type { Database } from 'better-sqlite3';
import type { PlayerData } from './player-data.ts';

export interface NewResult {
  key: string;
  game: string;
  playerId: number;
  won: boolean;
  score: number;
  summary: string;
  details: object;
  link: string | null;
  finishedAt: number;
  entries: readonly { board: string; amount: number; outOf?: number }[];
}

export interface ListedResult {
  game: string;
  playerName: string;
  ranked: 0 | 1;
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
  finishedAt: number;
}

export interface ResultStore extends PlayerData {
  /** False if the key has been recorded before. */
  add(result: NewResult): boolean;
  latestOf(playerId: number, limit: number): ListedResult[];
  latestWins(game: string, limit: number): ListedResult[];
  /** Oldest first. */
  entriesOf(playerId: number): StoredEntry[];
}

const LISTED = `
  SELECT game, name AS playerName, ranked, won, score, summary, link, finished_at AS finishedAt
  FROM results JOIN players ON players.id = player_id`;

export function resultStore(db: Database): ResultStore {
  const insert = db.prepare(
    `INSERT INTO results (key, game, player_id, ranked, won, score, summary, details, link, finished_at)
     VALUES (:key, :game, :playerId, :ranked, :won, :score, :summary, :details, :link, :finishedAt)
     ON CONFLICT (key) DO NOTHING`,
  );
  const insertEntry = db.prepare(
    'INSERT INTO board_entries (result_id, board, amount, out_of) VALUES (?, ?, ?, ?)',
  );
  const latestOf = db.prepare<[number, number], ListedResult>(
    `${LISTED} WHERE player_id = ? ORDER BY finished_at DESC, results.id DESC LIMIT ?`,
  );
  const latestWins = db.prepare<[string, number], ListedResult>(
    `${LISTED} WHERE game = ? AND ranked AND won ORDER BY finished_at DESC, results.id DESC LIMIT ?`,
  );
  const entriesOf = db.prepare<[number], StoredEntry>(
    `SELECT game, board, amount, out_of AS outOf, finished_at AS finishedAt
     FROM results JOIN board_entries ON result_id = id
     WHERE player_id = ? ORDER BY finished_at, id`,
  );
  const everything = db.prepare<[number], { ranked: number; won: number; details: string }>(
    `SELECT game, ranked, won, score, summary, details, finished_at AS finishedAt
     FROM results WHERE player_id = ? ORDER BY finished_at, id`,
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
      for (const { board, amount, outOf = 0 } of entries) {
        insertEntry.run(lastInsertRowid, board, amount, outOf);
      }
      return true;
    },
    latestOf: (playerId, limit) => latestOf.all(playerId, limit),
    latestWins: (game, limit) => latestWins.all(game, limit),
    entriesOf: (playerId) => entriesOf.all(playerId),
    exportFor: (playerId) =>
      everything.all(playerId).map((row) => ({
        ...row,
        ranked: Boolean(row.ranked),
        won: Boolean(row.won),
        details: JSON.parse(row.details),
      })),
    reassign: (from, to) => void reassign.run(to, from),
  };
}
