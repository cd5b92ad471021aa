import type { Database } from 'better-sqlite3';
import { historyMover, type PlayerData, pagedRows } from '../player-data.ts';

/** Begins the id of a run in a party's race. No other id has a dot. */
export const RACE_RUN_PREFIX = 'race.';

/** A run without its state. */
export interface PhackRunRow {
  id: string;
  /** How many began it. More than one is co-op. */
  crew: number;
  finished: number;
  practice: number;
  daily: string | null;
  /** Of the rules under which it began. */
  edition: number;
  floor: number;
  score: number;
  /** Where it stood when the classic rules ended, or 0 if it began later. */
  classicFloor: number;
  classicScore: number;
}

export interface SeatRow {
  seat: number;
  playerId: number;
  name: string;
}

export interface Checkpoint {
  id: string;
  floor: number;
  score: number;
  storedAt: number;
  state: Buffer;
}

type NewRun = Checkpoint & Pick<PhackRunRow, 'practice' | 'daily' | 'edition'>;

export interface PhackRunStore extends PlayerData {
  /** The players are given by seat. Call it in a transaction. */
  add(run: NewRun, playerIds: readonly number[]): void;
  find(id: string): PhackRunRow | undefined;
  /** In order, without anyone who has left. */
  seatsOf(id: string): SeatRow[];
  stateOf(id: string): Buffer | undefined;
  update(checkpoint: Checkpoint): void;
  markFinished(id: string): void;
  /** The latest played first, and none of a race. */
  unfinished(playerId: number): PhackRunRow[];
  raceRunIds(): string[];
  /** A run goes with its last seat. */
  removeSeat(id: string, seat: number): void;
  remove(id: string): void;
}

const COLUMNS = `id, crew, phack_runs.finished, practice, daily, edition, floor, score,
  classic_floor AS classicFloor, classic_score AS classicScore`;

const SEATED_RUNS = 'phack_seats JOIN phack_runs ON id = run_id';

const IS_OF_A_RACE = `id GLOB '${RACE_RUN_PREFIX}*'`;

export function phackRunStore(db: Database): PhackRunStore {
  const insert = db.prepare(
    `INSERT INTO phack_runs
       (id, crew, finished, practice, daily, edition, floor, score, started_at, stored_at, state)
     VALUES (:id, :crew, 0, :practice, :daily, :edition, :floor, :score, :storedAt, :storedAt,
        :state)`,
  );
  const insertSeat = db.prepare(
    'INSERT INTO phack_seats (run_id, seat, player_id, finished) VALUES (?, ?, ?, 0)',
  );
  const find = db.prepare<[string], PhackRunRow>(`SELECT ${COLUMNS} FROM phack_runs WHERE id = ?`);
  const seatsOf = db.prepare<[string], SeatRow>(
    `SELECT seat, player_id AS playerId, name FROM phack_seats JOIN players ON id = player_id
     WHERE run_id = ? ORDER BY seat`,
  );
  const stateOf = db.prepare<[string], Buffer>('SELECT state FROM phack_runs WHERE id = ?').pluck();
  const update = db.prepare(
    `UPDATE phack_runs SET floor = :floor, score = :score, stored_at = :storedAt, state = :state
     WHERE id = :id`,
  );
  const finishRun = db.prepare('UPDATE phack_runs SET finished = 1 WHERE id = ?');
  const finishSeats = db.prepare('UPDATE phack_seats SET finished = 1 WHERE run_id = ?');
  const unfinished = db.prepare<[number], PhackRunRow>(
    `SELECT ${COLUMNS} FROM ${SEATED_RUNS}
     WHERE player_id = ? AND phack_seats.finished = 0 AND NOT ${IS_OF_A_RACE}
     ORDER BY stored_at DESC, seat_id DESC`,
  );
  const raceRunIds = db
    .prepare<[], string>(`SELECT id FROM phack_runs WHERE ${IS_OF_A_RACE}`)
    .pluck();
  const removeSeat = db.prepare('DELETE FROM phack_seats WHERE run_id = ? AND seat = ?');
  const remove = db.prepare('DELETE FROM phack_runs WHERE id = ?');
  // The state would give away the seed and the maze.
  const exportFor = pagedRows<{ finished: number; practice: number }>(
    db,
    {
      columns: `id, phack_runs.finished, practice, daily, floor, score, crew,
        started_at AS startedAt, stored_at AS playedAt`,
      table: SEATED_RUNS,
      order: 'seat_id',
    },
    (row) => ({ ...row, finished: Boolean(row.finished), practice: Boolean(row.practice) }),
  );
  const removeSecondSeats = db.prepare(
    `DELETE FROM phack_seats WHERE player_id = ? AND finished = 0
       AND run_id IN (SELECT run_id FROM phack_seats WHERE player_id = ? AND finished = 0)`,
  );
  const reassign = db.prepare('UPDATE phack_seats SET player_id = ? WHERE player_id = ?');

  return {
    add(run, playerIds) {
      insert.run({ ...run, crew: playerIds.length });
      for (const [seat, playerId] of playerIds.entries()) insertSeat.run(run.id, seat, playerId);
    },
    find: (id) => find.get(id),
    seatsOf: (id) => seatsOf.all(id),
    stateOf: (id) => stateOf.get(id),
    update: (checkpoint) => void update.run(checkpoint),
    markFinished(id) {
      finishRun.run(id);
      finishSeats.run(id);
    },
    unfinished: (playerId) => unfinished.all(playerId),
    raceRunIds: () => raceRunIds.all(),
    removeSeat: (id, seat) => void removeSeat.run(id, seat),
    remove: (id) => void remove.run(id),
    exportFor,
    reassignSome: historyMover(db, 'phack_seats', 'finished = 1'),
    reassign(from, to) {
      // Nobody plays two janitors by signing in.
      removeSecondSeats.run(from, to);
      reassign.run(to, from);
    },
  };
}
