import type { Database } from 'better-sqlite3';
import { type NameSearch, nameSearch } from './name-search.ts';
import { SCORE_COLUMNS, type Score } from './scores.ts';

/** Scores looked at in one query, however few of them match. */
export const STRETCH = 500;

export interface ScoreFilter {
  game: string;
  /** Part of a name, as `foldName` writes it. */
  name: string | null;
  /** A JSON list of ids. Far quicker than `name`, since the index alone rules a score out. */
  players: string | null;
  board: string | null;
  /** Whether an entry of nothing puts a score on `board`. */
  zeroCounts: 0 | 1;
  since: number;
  won: 0 | 1 | null;
  hidden: 0 | 1 | null;
}

export interface ScoreOrder {
  by: 'score' | 'time';
  descending: boolean;
}

/** A place in either order. It stays put while scores come and go. */
export type Mark = Pick<Score, 'score' | 'finishedAt' | 'id'>;

interface Stretch {
  matches: Score[];
  /** Where the next stretch begins, unless this was the last. */
  end: Mark | undefined;
}

export interface ScoreSearch {
  names: NameSearch;
  /** The first `limit` matches in the stretch of an index that follows `after`. */
  stretch(filter: ScoreFilter, order: ScoreOrder, after: Mark | undefined, limit: number): Stretch;
}

type Walk = (filter: ScoreFilter, after: Mark | undefined, limit: number) => Stretch;

const KEYS = {
  score: { columns: ['score', 'finished_at', 'results.id'], fields: ['score', 'finishedAt', 'id'] },
  time: { columns: ['finished_at', 'results.id'], fields: ['finishedAt', 'id'] },
} as const;

const MATCHES = `finished_at >= :since
  AND (:won IS NULL OR won = :won)
  AND (:hidden IS NULL OR (hidden_at IS NOT NULL) = :hidden)
  AND (:players IS NULL OR player_id IN (SELECT value FROM json_each(:players)))
  AND (:name IS NULL OR instr(fold_name(name), :name))
  AND (:board IS NULL OR EXISTS (
    SELECT 1 FROM board_entries WHERE result_id = results.id AND board = :board
    AND (:zeroCounts OR amount > 0 OR out_of > 0)))`;

function farthest(sign: number): Mark {
  const far = sign * Number.MAX_SAFE_INTEGER;
  return { score: far, finishedAt: far, id: far };
}

export function scoreSearch(db: Database): ScoreSearch {
  const names = nameSearch(db);

  function walk({ by, descending }: ScoreOrder): Walk {
    const { columns, fields } = KEYS[by];
    const [beyond, upTo, direction] = descending ? ['<', '>=', 'DESC'] : ['>', '<=', 'ASC'];
    const key = `(${columns.join()})`;
    const mark = `(${fields.map(() => '?').join()})`;
    const index = `results INDEXED BY ranked_by_${by}`;
    const onward = `game = :game AND ranked AND ${key} ${beyond} ${mark}`;
    const inOrder = `ORDER BY ${columns.map((column) => `${column} ${direction}`).join()}`;
    const findEnd = db.prepare<unknown[], Mark>(
      `SELECT score, finished_at AS finishedAt, id FROM ${index}
       WHERE ${onward} ${inOrder} LIMIT 1 OFFSET ${STRETCH - 1}`,
    );
    // The plus keeps SQLite from ranging over the period, which is not bounded, instead of the stretch.
    const findMatches = db.prepare<unknown[], Score>(
      `SELECT ${SCORE_COLUMNS} FROM ${index} CROSS JOIN players ON players.id = player_id
       WHERE ${onward} AND ${key} ${upTo} ${mark} AND +${MATCHES} ${inOrder} LIMIT :limit`,
    );
    const keyOf = (place: Mark): number[] => fields.map((field) => place[field]);
    const sign = descending ? -1 : 1;

    return (filter, after, limit) => {
      const start = keyOf(after ?? farthest(-sign));
      const end = findEnd.get(start, filter);
      const matches = findMatches.all(start, keyOf(end ?? farthest(sign)), { ...filter, limit });
      return { matches, end };
    };
  }

  const bothWays = (by: ScoreOrder['by']): Record<'up' | 'down', Walk> => ({
    down: walk({ by, descending: true }),
    up: walk({ by, descending: false }),
  });
  const walks = { score: bothWays('score'), time: bothWays('time') };

  return {
    names,
    stretch: (filter, { by, descending }, after, limit) =>
      walks[by][descending ? 'down' : 'up'](filter, after, limit),
  };
}
