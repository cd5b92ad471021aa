-- Every view gains `board`, after the columns that it had.
DROP VIEW leaderboard_hunt;
DROP VIEW leaderboard_lights_out;
DROP VIEW leaderboard_phack_man;
DROP VIEW scores_hunt;
DROP VIEW scores_lights_out;
DROP VIEW scores_phack_man;
DROP VIEW ranked_results;

-- A Lights Out match counts on several boards, and is listed under Wins.
CREATE VIEW ranked_results AS
SELECT results.id, game, player_id, players.name AS player, score, won, summary, details,
       finished_at, datetime(finished_at / 1000, 'unixepoch') AS finished_utc,
       hidden_at IS NOT NULL AS hidden, banned_at IS NOT NULL AS banned,
       (SELECT board FROM board_entries WHERE result_id = results.id ORDER BY board <> 'wins' LIMIT 1) AS board
FROM results JOIN players ON players.id = player_id
WHERE ranked;

-- json_extract, since a sqlite3 older than 3.38 cannot parse ->>.
CREATE VIEW scores_hunt AS
SELECT id, game, player_id, player, score, won, summary, details, finished_at, finished_utc, hidden, banned,
       json_extract(details, '$.difficulty') AS difficulty,
       json_extract(details, '$.outcome') AS outcome,
       board
FROM ranked_results WHERE game = 'hunt';

CREATE VIEW scores_lights_out AS
SELECT id, game, player_id, player, score, won, summary, details, finished_at, finished_utc, hidden, banned,
       json_extract(details, '$.placing') AS placing,
       json_extract(details, '$.knockouts') AS knockouts,
       round(100.0 * json_extract(details, '$.hits') / json_extract(details, '$.throws'), 1) AS accuracy,
       board
FROM ranked_results WHERE game = 'lights-out';

CREATE VIEW scores_phack_man AS
SELECT id, game, player_id, player, score, won, summary, details, finished_at, finished_utc, hidden, banned,
       json_extract(details, '$.floor') AS floor,
       board
FROM ranked_results WHERE game = 'phack-man';

CREATE VIEW leaderboard_hunt AS
SELECT id, player_id, player, score, won, difficulty, outcome, summary, finished_utc, details, board
FROM scores_hunt WHERE NOT hidden AND NOT banned ORDER BY score DESC, finished_at, id;

CREATE VIEW leaderboard_lights_out AS
SELECT id, player_id, player, score, won, placing, knockouts, accuracy, summary, finished_utc, details, board
FROM scores_lights_out WHERE NOT hidden AND NOT banned ORDER BY score DESC, finished_at, id;

CREATE VIEW leaderboard_phack_man AS
SELECT id, player_id, player, score, won, floor, summary, finished_utc, details, board
FROM scores_phack_man WHERE NOT hidden AND NOT banned ORDER BY score DESC, finished_at, id;
