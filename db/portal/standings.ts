import type { Database } from 'better-sqlite3';

/** Rows that one query of `allOf` reads. */
const PAGE_ROWS = 100;

export interface BoardKey {
  game: string;
  board: string;
}

/** One ranking: a board over a period. */
export interface Ladder extends BoardKey {
  period: string;
}

export interface Standing {
  value: number | null;
  amount: number;
  outOf: number;
  note: string | null;
  reachedAt: number;
}

export interface LadderStanding {
  ladder: Ladder;
  standing: Standing;
}

export interface LadderRow {
  playerId: number;
  playerName: string;
  avatar: string | null;
  value: number;
  note: string | null;
  reachedAt: number;
}

export interface StandingStore {
  find(ladder: Ladder, playerId: number): Standing | undefined;
  put(ladder: Ladder, playerId: number, standing: Standing): void;
  remove(ladder: Ladder, playerId: number): void;
  /** Read a page at a time, with no query left open between pages. */
  allOf(playerId: number): Iterable<LadderStanding>;
  /** The boards of a game on which the player has an all-time row. */
  boardsOf(playerId: number, game: string): string[];
  /** Highest first. Of two equal players, the one who got there first leads. */
  rows(ladder: Ladder, offset: number, limit: number): LadderRow[];
  countAhead(ladder: Ladder, row: Omit<LadderRow, 'playerName' | 'avatar'>): number;
  /** Records that the player's standings need rebuilding, or no longer do. */
  setStale(playerId: number, isStale: boolean): void;
  isStale(playerId: number): boolean;
  stalePlayerIds(): number[];
}

const STANDING = 'value, amount, out_of AS outOf, note, reached_at AS reachedAt';
const ON_LADDER = 'game = :game AND board = :board AND period = :period';

export function standingStore(db: Database): StandingStore {
  const find = db.prepare<object, Standing>(
    `SELECT ${STANDING} FROM standings WHERE player_id = :playerId AND ${ON_LADDER}`,
  );
  const put = db.prepare(
    `REPLACE INTO standings (game, board, period, player_id, value, amount, out_of, note, reached_at)
     VALUES (:game, :board, :period, :playerId, :value, :amount, :outOf, :note, :reachedAt)`,
  );
  const remove = db.prepare(`DELETE FROM standings WHERE player_id = :playerId AND ${ON_LADDER}`);
  const pageAfter = db.prepare<object, Ladder & Standing>(
    `SELECT game, board, period, ${STANDING} FROM standings
     WHERE player_id = :playerId AND (game, board, period) > (:game, :board, :period)
     ORDER BY game, board, period LIMIT ${PAGE_ROWS}`,
  );
  const boardsOf = db
    .prepare<[number, string], string>(
      `SELECT board FROM standings WHERE player_id = ? AND game = ? AND period = 'all'`,
    )
    .pluck();
  // Paging before the join lets the skipped rows be read from the index alone.
  const rows = db.prepare<object, LadderRow>(
    `SELECT player_id AS playerId, name AS playerName, avatar, value, reached_at AS reachedAt,
            (SELECT note FROM standings WHERE player_id = page.player_id AND ${ON_LADDER}) AS note
     FROM (
       SELECT player_id, value, reached_at FROM standings
       WHERE ${ON_LADDER} AND value IS NOT NULL
       ORDER BY value DESC, reached_at, player_id LIMIT :limit OFFSET :offset
     ) AS page JOIN players ON id = player_id
     ORDER BY value DESC, reached_at, player_id`,
  );
  const ahead = db
    .prepare<object, number>(
      `SELECT (SELECT count(*) FROM standings WHERE ${ON_LADDER} AND value > :value)
            + (SELECT count(*) FROM standings WHERE ${ON_LADDER} AND value = :value
               AND (reached_at, player_id) < (:reachedAt, :playerId))`,
    )
    .pluck();
  const markStale = db.prepare('INSERT INTO stale_standings VALUES (?) ON CONFLICT DO NOTHING');
  const markFresh = db.prepare('DELETE FROM stale_standings WHERE player_id = ?');
  const findStale = db.prepare('SELECT 1 FROM stale_standings WHERE player_id = ?');
  const allStale = db.prepare<[], number>('SELECT player_id FROM stale_standings').pluck();

  return {
    find: (ladder, playerId) => find.get({ ...ladder, playerId }),
    put: (ladder, playerId, standing) => void put.run({ ...ladder, playerId, ...standing }),
    remove: (ladder, playerId) => void remove.run({ ...ladder, playerId }),
    *allOf(playerId) {
      for (let last: Ladder | undefined = { game: '', board: '', period: '' }; last; ) {
        const page: (Ladder & Standing)[] = pageAfter.all({ ...last, playerId });
        for (const { game, board, period, ...standing } of page) {
          yield { ladder: { game, board, period }, standing };
        }
        last = page[PAGE_ROWS - 1];
      }
    },
    boardsOf: (playerId, game) => boardsOf.all(playerId, game),
    rows: (ladder, offset, limit) => rows.all({ ...ladder, offset, limit }),
    countAhead: (ladder, row) => ahead.get({ ...ladder, ...row }) ?? 0,
    setStale: (playerId, isStale) => void (isStale ? markStale : markFresh).run(playerId),
    isStale: (playerId) => findStale.get(playerId) !== undefined,
    stalePlayerIds: () => allStale.all(),
  };
}
