import Database from 'better-sqlite3';
import { databaseIn } from '../../server/main/data-folder.ts';

const upTo = (count) => `WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT ${count})`;

/** Gives a player a long career of finished hunts, twenty a day, in pairs that end together. */
export function addCareer(dataDir, playerId, { games, replies }) {
  const db = new Database(databaseIn(dataDir));
  const at = '1700000000000 + i / 2 * 8640000';
  const reply = `json_object('number', i, 'outcome', 'done', 'echo', 'look ' || i,
    'paragraphs', json_array(json_array(json_object('text', printf('%.300c', 'x')))))`;
  db.exec(`
    BEGIN;
    ${upTo(games)}
    INSERT INTO hunt_runs (id, player_id, finished, started_at, stored_at, stored_by, unwatched, receipts, state)
    SELECT 'career-' || i, ${playerId}, 1, ${at}, ${at}, '', 0, '[]',
           json_object('difficulty', 'normal', 'house', printf('%.4000c', 'x')) FROM n;
    ${upTo(replies)}
    INSERT INTO hunt_replies SELECT id, i, ${reply} FROM hunt_runs CROSS JOIN n WHERE id LIKE 'career-%';
    ${upTo(games)}
    INSERT INTO results (key, game, player_id, ranked, won, score, summary, details, finished_at)
    SELECT 'hunt:career-' || i, 'hunt', ${playerId}, 1, 1, i, 'Time Victory on Normal',
           '{"difficulty":"normal","outcome":"time"}', ${at} FROM n;
    INSERT INTO board_entries (result_id, board, amount, out_of)
    SELECT id, 'normal', score, 0 FROM results WHERE key LIKE 'hunt:career-%';
    COMMIT`);
  db.close();
}
