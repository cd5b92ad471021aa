import type { Database } from 'better-sqlite3';
import { historyMover, type PlayerData, pagedRows } from '../player-data.ts';

/** Begins the id of a run in a party's race. No other id has a dot. */
export const RACE_RUN_PREFIX = 'race.';

/** A run without its state. */
export interface PhackRunRow {
  id: string;
  playerId: number;
  finished: number;
  practice: number;
  daily: string | null;
  /** Of the rules under which it began. */
  edition: number;
  floor: number;
  score: number;
}

export interface Checkpoint {
  id: string;
  floor: number;
  score: number;
  storedAt: number;
  state: Buffer;
}

export interface PhackRunStore extends PlayerData {
  add(run: Checkpoint & Pick<PhackRunRow, 'playerId' | 'practice' | 'daily' | 'edition'>): void;
  find(id: string): PhackRunRow | undefined;
  stateOf(id: string): Buffer | undefined;
  update(checkpoint: Checkpoint): void;
  markFinished(id: string): void;
  /** The latest played first, and none of a race. */
  unfinished(playerId: number): PhackRunRow[];
  raceRunIds(): string[];
  remove(id: string): void;
}

const RUNS = `
  SELECT id, player_id AS playerId, finished, practice, daily, edition, floor, score
  FROM phack_runs`;

const IS_OF_A_RACE = `id GLOB '${RACE_RUN_PREFIX}*'`;

export function phackRunStore(db: Database): PhackRunStore {
  const insert = db.prepare(
    `INSERT INTO phack_runs
       (id, player_id, finished, practice, daily, edition, floor, score, started_at, stored_at,
        state)
     VALUES (:id, :playerId, 0, :practice, :daily, :edition, :floor, :score, :storedAt, :storedAt,
        :state)`,
  );
  const find = db.prepare<[string], PhackRunRow>(`${RUNS} WHERE id = ?`);
  const stateOf = db.prepare<[string], Buffer>('SELECT state FROM phack_runs WHERE id = ?').pluck();
  const update = db.prepare(
    `UPDATE phack_runs SET floor = :floor, score = :score, stored_at = :storedAt, state = :state
     WHERE id = :id`,
  );
  const markFinished = db.prepare('UPDATE phack_runs SET finished = 1 WHERE id = ?');
  const unfinished = db.prepare<[number], PhackRunRow>(
    `${RUNS} WHERE player_id = ? AND finished = 0 AND NOT ${IS_OF_A_RACE}
     ORDER BY stored_at DESC, rowid DESC`,
  );
  const raceRunIds = db
    .prepare<[], string>(`SELECT id FROM phack_runs WHERE ${IS_OF_A_RACE}`)
    .pluck();
  const remove = db.prepare('DELETE FROM phack_runs WHERE id = ?');
  // The state would give away the seed and the maze.
  const exportFor = pagedRows<{ finished: number; practice: number }>(
    db,
    {
      columns: `id, finished, practice, daily, floor, score, started_at AS startedAt,
        stored_at AS playedAt`,
      table: 'phack_runs',
      order: 'started_at, rowid',
    },
    (row) => ({ ...row, finished: Boolean(row.finished), practice: Boolean(row.practice) }),
  );
  const reassign = db.prepare('UPDATE phack_runs SET player_id = ? WHERE player_id = ?');

  return {
    add: (run) => void insert.run(run),
    find: (id) => find.get(id),
    stateOf: (id) => stateOf.get(id),
    update: (checkpoint) => void update.run(checkpoint),
    markFinished: (id) => void markFinished.run(id),
    unfinished: (playerId) => unfinished.all(playerId),
    raceRunIds: () => raceRunIds.all(),
    remove: (id) => void remove.run(id),
    exportFor,
    reassignSome: historyMover(db, 'phack_runs', 'finished = 1'),
    reassign: (from, to) => void reassign.run(to, from),
  };
}
