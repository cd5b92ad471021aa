-- Set while the admin keeps a score off the boards.
ALTER TABLE results ADD COLUMN hidden_at INTEGER;

-- The two orders in which scores are listed. Each also holds what a list filters by, so that a
-- score which is passed over is never read from the table.
DROP INDEX ranked_wins_by_time;
CREATE INDEX ranked_by_time ON results (game, finished_at, id, score, won, hidden_at, player_id)
WHERE ranked;
CREATE INDEX ranked_by_score ON results (game, score, finished_at, id, won, hidden_at, player_id)
WHERE ranked;

DROP VIEW leaderboard_hunt;
DROP VIEW leaderboard_lights_out;
DROP VIEW leaderboard_phack_man;
DROP VIEW ranked_results;

CREATE VIEW ranked_results AS
SELECT results.id, game, player_id, players.name AS player, score, won, summary, details,
       finished_at, datetime(finished_at / 1000, 'unixepoch') AS finished_utc,
       hidden_at IS NOT NULL AS hidden, banned_at IS NOT NULL AS banned
FROM results JOIN players ON players.id = player_id
WHERE ranked;

-- Each game's own columns. json_extract, since a sqlite3 older than 3.38 cannot parse ->>.
CREATE VIEW scores_hunt AS
SELECT *, json_extract(details, '$.difficulty') AS difficulty,
       json_extract(details, '$.outcome') AS outcome
FROM ranked_results WHERE game = 'hunt';

CREATE VIEW scores_lights_out AS
SELECT *, json_extract(details, '$.placing') AS placing,
       json_extract(details, '$.knockouts') AS knockouts,
       round(100.0 * json_extract(details, '$.hits') / json_extract(details, '$.throws'), 1) AS accuracy
FROM ranked_results WHERE game = 'lights-out';

CREATE VIEW scores_phack_man AS
SELECT *, json_extract(details, '$.floor') AS floor
FROM ranked_results WHERE game = 'phack-man';

CREATE VIEW leaderboard_hunt AS
SELECT id, player_id, player, score, won, difficulty, outcome, summary, finished_utc, details
FROM scores_hunt WHERE NOT hidden AND NOT banned ORDER BY score DESC, finished_at, id;

CREATE VIEW leaderboard_lights_out AS
SELECT id, player_id, player, score, won, placing, knockouts, accuracy, summary, finished_utc, details
FROM scores_lights_out WHERE NOT hidden AND NOT banned ORDER BY score DESC, finished_at, id;

CREATE VIEW leaderboard_phack_man AS
SELECT id, player_id, player, score, won, floor, summary, finished_utc, details
FROM scores_phack_man WHERE NOT hidden AND NOT banned ORDER BY score DESC, finished_at, id;
