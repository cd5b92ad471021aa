import type { Database } from 'better-sqlite3';

/** Results counted by one query, which takes under a millisecond. */
const STRETCH = 2500;

/** From `from`, up to but not including `below`. */
interface Range {
  game: string;
  from: number;
  below: number;
}

/** Counts for the admin's charts. Each comes in parts, to be added up, and no query stays open between them. */
export interface TotalStore {
  players(): number;
  /** Games finished in a range of time, practice included. */
  plays(range: Range): Iterable<number>;
  /** Ranked scores in a range of points, without hidden ones. */
  scores(range: Range): Iterable<number>;
  highestScore(game: string): number;
}

const IN_SPREAD = 'ranked AND hidden_at IS NULL';

export function totalStore(db: Database): TotalStore {
  /** Walks an index that is ordered by game and then by `key`, whose first column the range is of. */
  function counter(
    index: string,
    condition: string,
    key: [string, ...string[]],
  ): TotalStore['plays'] {
    const columns = key.join();
    const onward = `FROM results INDEXED BY ${index} WHERE game = :game AND ${condition}
      AND (${columns}) >= (${key.map(() => '?').join()}) AND ${key[0]} < :below`;
    const nextStart = db
      .prepare<unknown[], number[]>(
        `SELECT ${columns} ${onward} ORDER BY ${columns} LIMIT 1 OFFSET ${STRETCH}`,
      )
      .raw();
    const rest = db.prepare<unknown[], number>(`SELECT count(*) ${onward}`).pluck();

    return function* count({ from, ...range }) {
      let start = key.map((_, column) => (column === 0 ? from : Number.MIN_SAFE_INTEGER));
      for (let next = nextStart.get(start, range); next; next = nextStart.get(start, range)) {
        yield STRETCH;
        start = next;
      }
      yield rest.get(start, range) ?? 0;
    };
  }

  const ranked = counter('ranked_by_time', 'ranked', ['finished_at', 'id']);
  const practice = counter('practice_by_time', 'NOT ranked', ['finished_at', 'id']);
  const players = db.prepare<[], number>('SELECT count(*) FROM players').pluck();
  const highest = db
    .prepare<[string], number>(
      `SELECT score FROM results WHERE game = ? AND ${IN_SPREAD} ORDER BY score DESC LIMIT 1`,
    )
    .pluck();

  return {
    players: () => players.get() ?? 0,
    *plays(range) {
      yield* ranked(range);
      yield* practice(range);
    },
    scores: counter('ranked_by_score', IN_SPREAD, ['score', 'finished_at', 'id']),
    highestScore: (game) => highest.get(game) ?? 0,
  };
}
