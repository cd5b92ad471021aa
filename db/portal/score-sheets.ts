import type { Database } from 'better-sqlite3';

/** A SQL view that adds a game's own columns to those of `ranked_results`. */
export interface ScoreView {
  name: string;
  columns: readonly string[];
  /** These go at the very end, so that adding one moves no other. */
  lastColumns?: readonly string[];
}

export interface SheetRow extends Record<string, string | number | null> {
  id: number;
  finished_at: number;
}

/** Every ranked result of a game, as a table for people to read. */
export interface ScoreSheet {
  columns: readonly string[];
  /** Oldest first. No query stays open between calls. */
  rowsAfter(last: SheetRow | undefined, limit: number): SheetRow[];
}

export interface ScoreSheets {
  open(game: string, view?: ScoreView): ScoreSheet;
}

const PLAIN_VIEW: ScoreView = { name: 'ranked_results', columns: [] };
const FIRST_COLUMNS = ['id', 'player_id', 'player', 'score', 'won'];
const LAST_COLUMNS = ['summary', 'finished_at', 'hidden', 'banned', 'board'];

export function scoreSheets(db: Database): ScoreSheets {
  return {
    open(game, view = PLAIN_VIEW) {
      const columns = [
        ...FIRST_COLUMNS,
        ...view.columns,
        ...LAST_COLUMNS,
        ...(view.lastColumns ?? []),
      ];
      const rows = db.prepare<[string, number, number, number], SheetRow>(
        `SELECT ${columns.join()} FROM ${view.name}
         WHERE game = ? AND (finished_at, id) > (?, ?) ORDER BY finished_at, id LIMIT ?`,
      );
      return {
        columns,
        rowsAfter: (last, limit) => rows.all(game, last?.finished_at ?? 0, last?.id ?? 0, limit),
      };
    },
  };
}
