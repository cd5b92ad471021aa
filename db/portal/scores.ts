import type { Database } from 'better-sqlite3';

/** A ranked result, whether or not the boards show it. */
export interface Score {
  id: number;
  game: string;
  playerId: number;
  playerName: string;
  avatar: string | null;
  score: number;
  won: 0 | 1;
  summary: string;
  finishedAt: number;
  hiddenAt: number | null;
  bannedAt: number | null;
}

export interface FullScore extends Score {
  key: string;
  /** 0 for practice, which has a page but is in no list. */
  ranked: 0 | 1;
  /** JSON, in a shape of its game's own. */
  details: string;
}

export interface ScoreStore {
  find(id: number): FullScore | undefined;
  setHidden(id: number, hiddenAt: number | null): void;
  /** Each player's best among the game's newest `among` public scores on `boards`, highest first. */
  recentBests(game: string, boards: readonly string[], among: number, limit: number): Score[];
}

export const SCORE_COLUMNS = `results.id, game, player_id AS playerId, name AS playerName, avatar,
  score, won, summary, finished_at AS finishedAt, hidden_at AS hiddenAt, banned_at AS bannedAt`;

/** How far back to look for public scores, so that a flood of hidden ones costs a page little. */
const MAX_LOOKED_AT = 2000;

export function scoreStore(db: Database): ScoreStore {
  const find = db.prepare<[number], FullScore>(
    `SELECT ${SCORE_COLUMNS}, key, ranked, details
     FROM results JOIN players ON players.id = player_id WHERE results.id = ?`,
  );
  const setHidden = db.prepare('UPDATE results SET hidden_at = ? WHERE id = ?');
  // Beside max(), SQLite takes a bare column from the row that holds the maximum.
  const recentBests = db.prepare<object, Score>(
    `WITH newest AS (
       SELECT id, player_id, score, hidden_at FROM results WHERE game = :game AND ranked
       ORDER BY finished_at DESC, id DESC LIMIT ${MAX_LOOKED_AT}
     ), public AS (
       SELECT newest.id, player_id, score FROM newest CROSS JOIN players ON players.id = player_id
       WHERE score > 0 AND hidden_at IS NULL AND banned_at IS NULL
         AND NOT EXISTS (SELECT 1 FROM board_entries WHERE result_id = newest.id
                         AND board NOT IN (SELECT value FROM json_each(:boards)))
       LIMIT :among
     ), bests AS (
       SELECT id, max(score) AS best FROM public GROUP BY player_id ORDER BY best DESC, id LIMIT :limit
     )
     SELECT ${SCORE_COLUMNS}
     FROM bests CROSS JOIN results USING (id) CROSS JOIN players ON players.id = player_id
     ORDER BY score DESC, results.id`,
  );

  return {
    find: (id) => find.get(id),
    setHidden: (id, hiddenAt) => void setHidden.run(hiddenAt, id),
    recentBests: (game, boards, among, limit) =>
      recentBests.all({ game, boards: JSON.stringify(boards), among, limit }),
  };
}
