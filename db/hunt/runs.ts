import { randomUUID } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { historyMover, type PlayerData, pagedRows } from '../player-data.ts';
import type { Storage } from '../storage.ts';
import type { HuntCardStore } from './cards.ts';
import type { HuntCostumeStore } from './costumes.ts';
import type { HuntDailyStore } from './dailies.ts';
import type { HuntInsiderStore } from './insiders.ts';
import type { HuntProgressStore } from './progress.ts';
import type { HuntPublicationStore } from './publications.ts';
import type { HuntReportStore } from './reports.ts';
import type { HuntSaveStore } from './saves.ts';

/** One hunt's transcript. Past either figure its oldest replies are dropped. */
const TRANSCRIPT_LIMIT = { replies: 200, bytes: 200_000 };
/** One player's finished hunts, with their states, transcripts and unshared houses. */
const FINISHED_BYTES_LIMIT = 2_000_000;
/** This many of the latest are kept ahead of the best. */
const LATEST_KEPT = 5;
/** One author's test runs, finished or not. More than one, for a second tab. */
const TESTS_KEPT = 3;

/** A test run's house is this and the id of its draft. */
export const TEST_PREFIX = 'draft:';
const IS_TEST = `house GLOB '${TEST_PREFIX}*'`;

/** How the id of a run in a party's race begins. */
export const RACE_PREFIX = 'race-';
const IS_RACE = `id GLOB '${RACE_PREFIX}*'`;

export interface HuntRunRow {
  id: string;
  playerId: number;
  houseId: string;
  /** The revision of that house that it is played in. */
  revision: string;
  /** When its player last acted. */
  storedAt: number;
  /** The page that paused it by going out of sight. */
  watcher: string | null;
  /** 1 if it is paused only for want of a page that shows it. */
  unwatched: number;
  /** 1 until its first command. */
  clockWaiting: number;
  receipts: string;
  state: string;
}

export interface StoredHuntRun extends HuntRunRow {
  /** 1 if the server has restarted since it was stored, which pauses it. */
  interrupted: number;
}

interface StoredReply {
  number: number;
  outcome: string;
  echo?: string;
}

/** The score of a finished hunt, which outlives its state and its transcript. */
interface HuntResultRow {
  score: number;
  summary: string;
  details: string;
  finishedAt: number;
  /** The date of the challenge that it counted for. */
  daily: string | null;
}

export interface HuntRunStore extends PlayerData {
  add(row: HuntRunRow): void;
  /** Finds nothing for anyone but the run's owner. */
  find(playerId: number, id: string): StoredHuntRun | undefined;
  ownerOf(id: string): number | undefined;
  revisionOf(id: string): string | undefined;
  resultOf(playerId: number, id: string): HuntResultRow | undefined;
  update(row: HuntRunRow): void;
  /** Call once its result is recorded. Drops the player's finished hunts that no longer fit. */
  markFinished(playerId: number, id: string): void;
  /** The latest played first, without test runs. */
  unfinishedIds(playerId: number): string[];
  dropOldTests(playerId: number): void;
  /** Leaves a finished run alone, since its transcript shows how its score was earned. */
  remove(id: string): void;
  /** The player's runs in races that are not marked finished. `unfinishedIds` leaves them out. */
  raceIds(playerId: number): string[];
  addReplies(id: string, replies: readonly StoredReply[]): void;
  /**
   * Oldest first. Pages, polls and exports all read replies here, so that none can study a hunt
   * that counts off the clock: while one is paused, only what was typed comes back, marked `withheld`.
   */
  repliesAfter(id: string, number: number): unknown[];
}

/** NULL if the state is damaged. */
const fromState = (field: string): string => `iif(json_valid(state), state ->> '${field}', NULL)`;

export function huntRunStore(db: Database): HuntRunStore {
  const processId = randomUUID();
  const insert = db.prepare(
    `INSERT INTO hunt_runs
       (id, player_id, revision, finished, started_at, stored_at, stored_by, watcher, unwatched,
        receipts, state, house, clock_waiting)
     VALUES (:id, :playerId, :revision, 0, :storedAt, :storedAt, :processId, :watcher, :unwatched,
        :receipts, :state, :houseId, :clockWaiting)`,
  );
  const find = db.prepare<[string, number, string], StoredHuntRun>(
    `SELECT id, player_id AS playerId, stored_at AS storedAt, stored_by != ? AS interrupted,
            house AS houseId, revision, watcher, unwatched, clock_waiting AS clockWaiting,
            receipts, state
     FROM hunt_runs WHERE player_id = ? AND id = ?`,
  );
  const ownerOf = db
    .prepare<[string], number>('SELECT player_id FROM hunt_runs WHERE id = ?')
    .pluck();
  const revisionOf = db
    .prepare<[string], string>('SELECT revision FROM hunt_runs WHERE id = ?')
    .pluck();
  const resultOf = db.prepare<[number, string], HuntResultRow>(
    `SELECT score, summary, details, finished_at AS finishedAt,
            (SELECT day FROM board_entries, daily_attempts AS attempt
             WHERE result_id = results.id AND board = 'daily'
               AND attempt.game = 'hunt' AND run_id = substr(key, length('hunt:') + 1)) AS daily
     FROM results WHERE player_id = ? AND key = 'hunt:' || ?`,
  );
  // It sets no indexed column, so that a command rewrites its row and nothing else.
  const update = db.prepare(
    `UPDATE hunt_runs SET stored_at = ?, stored_by = ?, watcher = ?, unwatched = ?,
            clock_waiting = ?, receipts = ?, state = ?
     WHERE id = ?`,
  );
  const unfinishedIds = db
    .prepare<[number], string>(
      `SELECT id FROM hunt_runs WHERE player_id = ? AND finished = 0
         AND NOT ${IS_RACE} AND NOT ${IS_TEST} ORDER BY stored_at DESC, rowid DESC`,
    )
    .pluck();
  const dropOldTests = db.prepare(
    `DELETE FROM hunt_runs WHERE player_id = ? AND ${IS_TEST}
     ORDER BY stored_at DESC, rowid DESC LIMIT -1 OFFSET ${TESTS_KEPT}`,
  );
  const remove = db.prepare('DELETE FROM hunt_runs WHERE id = ? AND NOT finished');
  const raceIds = db
    .prepare<[number], string>(
      `SELECT id FROM hunt_runs WHERE player_id = ? AND finished = 0 AND ${IS_RACE}`,
    )
    .pluck();
  const reassign = db.prepare('UPDATE hunt_runs SET player_id = ? WHERE player_id = ?');

  // A house that no other run is played in is kept for this one, so it counts too.
  const markFinished = db.prepare(
    `UPDATE hunt_runs AS run SET finished = 1, kept_bytes = octet_length(state) +
       (SELECT coalesce(sum(octet_length(reply)), 0) FROM hunt_replies WHERE run_id = :id) +
       (SELECT coalesce(sum(octet_length(document)), 0) FROM hunt_revisions
        WHERE id = run.revision
          AND NOT EXISTS (SELECT 1 FROM hunt_runs WHERE revision = run.revision AND id != :id))
     WHERE id = :id`,
  );
  // Ranked before practice, so that practice cannot push out the record of a score on a board.
  const dropFinishedPastLimit = db.prepare(
    `WITH finished AS (
       SELECT run.id, kept_bytes, iif(ranked, score, -1) AS priority,
              row_number() OVER (ORDER BY results.id DESC) AS age
       FROM hunt_runs AS run LEFT JOIN results ON key = 'hunt:' || run.id
       WHERE run.player_id = ? AND kept_bytes IS NOT NULL
     ), kept AS (
       SELECT id, sum(kept_bytes) OVER (ORDER BY age > ${LATEST_KEPT}, priority DESC, age) AS bytes
       FROM finished
     )
     DELETE FROM hunt_runs WHERE id IN (SELECT id FROM kept WHERE bytes > ${FINISHED_BYTES_LIMIT})`,
  );

  const insertReply = db.prepare(
    'INSERT INTO hunt_replies (run_id, number, reply) VALUES (?, ?, ?)',
  );
  const replySizes = db
    .prepare<[string], [count: number, bytes: number]>(
      'SELECT count(*), total(octet_length(reply)) FROM hunt_replies WHERE run_id = ?',
    )
    .raw();
  const dropOldestReply = db
    .prepare<{ id: string }, number>(
      `DELETE FROM hunt_replies
       WHERE run_id = :id AND number = (SELECT min(number) FROM hunt_replies WHERE run_id = :id)
       RETURNING octet_length(reply)`,
    )
    .pluck();
  // A damaged reply is left out, and the rest of the hunt still opens.
  const replies = db
    .prepare<[string, number], string>(
      `SELECT reply FROM hunt_replies WHERE run_id = ? AND number > ?
         AND iif(json_valid(reply), json_type(reply, '$.paragraphs'), NULL) = 'array'
       ORDER BY number`,
    )
    .pluck();
  const isWithheld = db
    .prepare<[string, string], number | null>(
      `SELECT NOT finished AND (stored_by != ? OR ${fromState('paused')} IS NOT 0)
              AND (${fromState('practice')} IS NOT 1 OR ${fromState('challenge')} IS 'first-try')
       FROM hunt_runs WHERE id = ?`,
    )
    .pluck();
  // The rest of the state would give away the seed and the hiding places.
  const exportFor = pagedRows<{ id: string; finished: number }>(
    db,
    {
      columns: `id, house, ${fromState('difficulty')} AS difficulty, finished, started_at AS startedAt,
        stored_at AS playedAt`,
      table: 'hunt_runs',
      order: 'started_at, rowid',
    },
    (row) => ({ ...row, finished: Boolean(row.finished), transcript: repliesAfter(row.id, 0) }),
  );

  function repliesAfter(id: string, number: number): unknown[] {
    const stored = replies.all(id, number).map((reply): StoredReply => JSON.parse(reply));
    if (stored.length === 0 || !isWithheld.get(processId, id)) return stored;
    return stored.map(({ number, outcome, echo }) => ({
      number,
      outcome,
      echo,
      paragraphs: [],
      withheld: true,
    }));
  }

  return {
    add: (row) => void insert.run({ ...row, processId }),
    find: (playerId, id) => find.get(processId, playerId, id),
    ownerOf: (id) => ownerOf.get(id),
    revisionOf: (id) => revisionOf.get(id),
    resultOf: (playerId, id) => resultOf.get(playerId, id),
    update({ id, storedAt, watcher, unwatched, clockWaiting, receipts, state }) {
      update.run(storedAt, processId, watcher, unwatched, clockWaiting, receipts, state, id);
    },
    markFinished(playerId, id) {
      markFinished.run({ id });
      dropFinishedPastLimit.run(playerId);
    },
    unfinishedIds: (playerId) => unfinishedIds.all(playerId),
    dropOldTests: (playerId) => void dropOldTests.run(playerId),
    remove: (id) => void remove.run(id),
    addReplies(id, added) {
      if (added.length === 0) return;
      for (const reply of added) insertReply.run(id, reply.number, JSON.stringify(reply));
      let [count, bytes] = replySizes.get(id) ?? [0, 0];
      for (; count > TRANSCRIPT_LIMIT.replies || bytes > TRANSCRIPT_LIMIT.bytes; count--) {
        bytes -= dropOldestReply.get({ id }) ?? bytes;
      }
    },
    repliesAfter,
    raceIds: (playerId) => raceIds.all(playerId),
    exportFor,
    reassignSome: historyMover(db, 'hunt_runs', 'finished = 1'),
    reassign: (from, to) => void reassign.run(to, from),
  };
}

export interface HuntStorage extends Storage {
  huntRuns: HuntRunStore;
  huntSaves: HuntSaveStore;
  huntProgress: HuntProgressStore;
  huntCards: HuntCardStore;
  huntCostumes: HuntCostumeStore;
  huntDailies: HuntDailyStore;
  huntPublications: HuntPublicationStore;
  huntInsiders: HuntInsiderStore;
  huntReports: HuntReportStore;
}
