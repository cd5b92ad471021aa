import type { Database } from 'better-sqlite3';
import { type PlayerData, pagedRows } from '../player-data.ts';

interface NewTry {
  challengeId: string;
  playerId: number;
  runId: string;
  isDaily: number;
  startedAt: number;
}

/** `score` and `summary` are null until its run has a result. */
export interface ChallengeTry {
  playerId: number;
  playerName: string;
  avatar: string | null;
  runId: string;
  score: number | null;
  summary: string | null;
  counts: 0 | 1;
}

export interface ChallengeTryStore extends PlayerData {
  add(attempt: NewTry): void;
  /** In the order in which they began, without those of banned players. */
  at(challengeId: string): ChallengeTry[];
  forfeit(game: string, runId: string): void;
}

export function challengeTryStore(db: Database): ChallengeTryStore {
  const insert = db.prepare(
    `INSERT INTO challenge_tries (challenge_id, player_id, run_id, is_daily, started_at)
     VALUES (:challengeId, :playerId, :runId, :isDaily, :startedAt)`,
  );
  const at = db.prepare<[string], ChallengeTry>(
    `SELECT try.player_id AS playerId, name AS playerName, avatar, try.run_id AS runId,
            score, summary,
            hidden_at IS NULL AND iif(
              is_daily,
              EXISTS (SELECT 1 FROM board_entries WHERE result_id = results.id AND board = 'daily'),
              NOT forfeited) AS counts
     FROM challenge_tries AS try
     JOIN challenges ON challenges.id = challenge_id
     JOIN players ON players.id = try.player_id AND banned_at IS NULL
     LEFT JOIN results ON key = challenges.game || ':' || try.run_id
     WHERE challenge_id = ? ORDER BY started_at, try.player_id`,
  );
  const forfeit = db.prepare(
    `UPDATE challenge_tries SET forfeited = 1
     WHERE run_id = ? AND (SELECT game FROM challenges WHERE id = challenge_id) = ?`,
  );
  const dropOwn = db.prepare(
    `DELETE FROM challenge_tries WHERE player_id IN (:from, :to)
       AND (SELECT player_id FROM challenges WHERE id = challenge_id) IN (:from, :to)`,
  );
  const dropLater = db.prepare(
    `DELETE FROM challenge_tries AS later WHERE player_id IN (:from, :to) AND EXISTS (
       SELECT 1 FROM challenge_tries
       WHERE challenge_id = later.challenge_id AND player_id IN (:from, :to)
         AND (started_at, player_id) < (later.started_at, later.player_id))`,
  );
  const reassign = db.prepare('UPDATE challenge_tries SET player_id = :to WHERE player_id = :from');

  return {
    add: (attempt) => void insert.run(attempt),
    at: (challengeId) => at.all(challengeId),
    forfeit: (game, runId) => void forfeit.run(runId, game),
    exportFor: pagedRows(db, {
      columns: 'challenge_id AS challengeId, run_id AS runId, started_at AS startedAt',
      table: 'challenge_tries',
      order: 'started_at, challenge_id',
    }),
    // A try at one's own challenge, or a second at anyone's, was practice.
    reassign(from, to) {
      for (const step of [dropOwn, dropLater, reassign]) step.run({ from, to });
    },
  };
}
