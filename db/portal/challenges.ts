import type { Database } from 'better-sqlite3';
import { type PlayerData, pagedRows } from '../player-data.ts';

interface NewChallenge {
  id: string;
  game: string;
  playerId: number;
  runId: string;
  title: string;
  story: string;
  daily: string | null;
  createdAt: number;
  setup: string;
  attachment: Buffer | null;
}

/** With its sender and their result. */
export interface Challenge extends Omit<NewChallenge, 'attachment'> {
  playerName: string;
  avatar: string | null;
  score: number;
  summary: string;
  ranked: 0 | 1;
}

/** Nothing here finds a challenge whose sender is banned, or whose score the admin has hidden. */
export interface ChallengeStore extends PlayerData {
  add(challenge: NewChallenge): void;
  keepLatest(playerId: number, count: number): void;
  find(id: string): Challenge | undefined;
  attachmentOf(id: string): Buffer | undefined;
  madeFrom(game: string, runId: string): Challenge | undefined;
  /** Those at which this run is the counted try, the latest first. */
  triedBy(game: string, runId: string, limit: number): Challenge[];
  /** Those that the player sent or took and that have had news since a time, the latest first. */
  involving(playerId: number, since: number, limit: number): Challenge[];
}

const CHALLENGES = `
  SELECT sent.id, sent.game, sent.player_id AS playerId, sent.run_id AS runId, title, story, daily,
         sent.created_at AS createdAt, setup, name AS playerName, avatar, score, summary, ranked
  FROM challenges AS sent
  JOIN players ON players.id = sent.player_id AND banned_at IS NULL
  JOIN results ON key = sent.game || ':' || sent.run_id AND hidden_at IS NULL`;

export function challengeStore(db: Database): ChallengeStore {
  const insert = db.prepare(
    `INSERT INTO challenges
       (id, game, player_id, run_id, title, story, daily, created_at, setup, attachment)
     VALUES (:id, :game, :playerId, :runId, :title, :story, :daily, :createdAt, :setup, :attachment)`,
  );
  const keepLatest = db.prepare(
    `DELETE FROM challenges WHERE player_id = ?
     ORDER BY created_at DESC, rowid DESC LIMIT -1 OFFSET ?`,
  );
  const find = db.prepare<[string], Challenge>(`${CHALLENGES} WHERE sent.id = ?`);
  const attachmentOf = db
    .prepare<[string], Buffer | null>('SELECT attachment FROM challenges WHERE id = ?')
    .pluck();
  const madeFrom = db.prepare<[string, string], Challenge>(
    `${CHALLENGES} WHERE sent.game = ? AND sent.run_id = ?`,
  );
  const triedBy = db.prepare<[string, string, number], Challenge>(
    `${CHALLENGES} JOIN challenge_tries AS try ON challenge_id = sent.id
     WHERE +sent.game = ? AND try.run_id = ? ORDER BY started_at DESC LIMIT ?`,
  );
  const involving = db.prepare<{ playerId: number; since: number; limit: number }, Challenge>(
    `WITH own (id) AS (
       SELECT id FROM challenges WHERE player_id = :playerId
       UNION SELECT * FROM (
         SELECT challenge_id FROM challenge_tries WHERE player_id = :playerId
         ORDER BY started_at DESC LIMIT :limit)
     ), news AS MATERIALIZED (
       SELECT id, coalesce((SELECT max(started_at) FROM challenge_tries WHERE challenge_id = id),
                           created_at) AS at
       FROM own JOIN challenges USING (id)
     )
     ${CHALLENGES} JOIN news ON news.id = sent.id
     WHERE at >= :since ORDER BY at DESC, sent.rowid DESC LIMIT :limit`,
  );
  const reassign = db.prepare('UPDATE challenges SET player_id = ? WHERE player_id = ?');

  return {
    add: (challenge) => void insert.run(challenge),
    keepLatest: (playerId, count) => void keepLatest.run(playerId, count),
    find: (id) => find.get(id),
    attachmentOf: (id) => attachmentOf.get(id) ?? undefined,
    madeFrom: (game, runId) => madeFrom.get(game, runId),
    triedBy: (game, runId, limit) => triedBy.all(game, runId, limit),
    involving: (playerId, since, limit) => involving.all({ playerId, since, limit }),
    // The setup would give away the seed.
    exportFor: pagedRows(db, {
      columns: 'id, game, run_id AS runId, title, story, daily, created_at AS createdAt',
      table: 'challenges',
      order: 'created_at, rowid',
    }),
    reassign: (from, to) => void reassign.run(to, from),
  };
}
