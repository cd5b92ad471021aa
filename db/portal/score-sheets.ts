import type { Database } from 'better-sqlite3';

/** Each game's view, and the columns that only it has. */
const VIEWS = {
  hunt: { view: 'scores_hunt', own: ['difficulty', 'outcome'] },
  'lights-out': { view: 'scores_lights_out', own: ['placing', 'knockouts', 'accuracy'] },
  'phack-man': { view: 'scores_phack_man', own: ['floor'] },
} as const;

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

export type ScoreSheets = Record<keyof typeof VIEWS, ScoreSheet>;

export function scoreSheets(db: Database): ScoreSheets {
  function sheetOf(game: keyof typeof VIEWS): ScoreSheet {
    const { view, own } = VIEWS[game];
    const first = ['id', 'player_id', 'player', 'score', 'won'];
    const columns = [...first, ...own, 'summary', 'finished_at', 'hidden', 'banned', 'board'];
    const rows = db.prepare<[number, number, number], SheetRow>(
      `SELECT ${columns.join()} FROM ${view}
       WHERE (finished_at, id) > (?, ?) ORDER BY finished_at, id LIMIT ?`,
    );
    return {
      columns,
      rowsAfter: (last, limit) => rows.all(last?.finished_at ?? 0, last?.id ?? 0, limit),
    };
  }

  const games = Object.keys(VIEWS) as (keyof typeof VIEWS)[];
  return Object.fromEntries(games.map((game) => [game, sheetOf(game)])) as ScoreSheets;
}
