-- Which house on the shelf a run or a save belongs to. `revision` says what that house was like.
ALTER TABLE hunt_runs ADD COLUMN house TEXT NOT NULL DEFAULT 'radley';
ALTER TABLE hunt_saves ADD COLUMN house TEXT NOT NULL DEFAULT 'radley';

-- 1 until the run's first command, which starts its clock.
ALTER TABLE hunt_runs ADD COLUMN clock_waiting INTEGER NOT NULL DEFAULT 0;

-- The houses that a player has played in. Practice counts.
CREATE TABLE hunt_progress (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  house TEXT NOT NULL,
  -- Their first win there, if they have one.
  won_at INTEGER,
  PRIMARY KEY (player_id, house)
) STRICT, WITHOUT ROWID;

INSERT INTO hunt_progress
SELECT player_id, 'radley', min(finished_at) FROM results WHERE game = 'hunt' AND won GROUP BY player_id;

-- The house of each recent daily challenge, from its first try.
CREATE TABLE hunt_dailies (
  day TEXT PRIMARY KEY,
  -- Gzipped JSON, answers included. NULL for a day that was played in the Radley House.
  document BLOB
) STRICT;

INSERT INTO hunt_dailies (day) SELECT DISTINCT day FROM daily_attempts WHERE game = 'hunt';

DROP VIEW leaderboard_hunt;
DROP VIEW scores_hunt;

CREATE VIEW scores_hunt AS
SELECT id, game, player_id, player, score, won, summary, details, finished_at, finished_utc, hidden, banned,
       json_extract(details, '$.difficulty') AS difficulty,
       json_extract(details, '$.outcome') AS outcome,
       board,
       coalesce(json_extract(details, '$.house'), 'radley') AS house
FROM ranked_results WHERE game = 'hunt';

CREATE VIEW leaderboard_hunt AS
SELECT id, player_id, player, score, won, difficulty, outcome, summary, finished_utc, details, board, house
FROM scores_hunt WHERE NOT hidden AND NOT banned ORDER BY score DESC, finished_at, id;
