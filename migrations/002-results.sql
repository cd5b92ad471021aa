-- One row for each player in each finished game, practice included.
CREATE TABLE results (
  id INTEGER PRIMARY KEY,
  -- Names the run or the seat in a match, so that recording it twice changes nothing.
  key TEXT NOT NULL UNIQUE,
  game TEXT NOT NULL,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  ranked INTEGER NOT NULL,
  won INTEGER NOT NULL,
  score INTEGER NOT NULL,
  summary TEXT NOT NULL,
  details TEXT NOT NULL CHECK (json_valid(details)),
  link TEXT,
  finished_at INTEGER NOT NULL
) STRICT;

CREATE INDEX results_by_player ON results (player_id, finished_at);
CREATE INDEX ranked_wins_by_time ON results (game, finished_at) WHERE ranked AND won;

-- What each result adds to each board. Standings can always be rebuilt from these.
CREATE TABLE board_entries (
  result_id INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
  board TEXT NOT NULL,
  amount REAL NOT NULL,
  out_of REAL NOT NULL,
  PRIMARY KEY (result_id, board)
) STRICT, WITHOUT ROWID;

-- One row per player, board and period, kept current so that no page has to add up results.
CREATE TABLE standings (
  game TEXT NOT NULL,
  board TEXT NOT NULL,
  -- 'all', 'week:' and the date of its Monday, or 'day:' and its date.
  period TEXT NOT NULL,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  -- What is ranked. NULL until the player has done enough to be listed.
  value REAL,
  amount REAL NOT NULL,
  out_of REAL NOT NULL,
  reached_at INTEGER NOT NULL,
  PRIMARY KEY (player_id, game, board, period)
) STRICT, WITHOUT ROWID;

CREATE INDEX standings_by_rank ON standings (game, board, period, value DESC, reached_at, player_id);

CREATE TABLE achievements (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  game TEXT NOT NULL,
  achievement TEXT NOT NULL,
  earned_at INTEGER NOT NULL,
  announced INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (player_id, game, achievement)
) STRICT, WITHOUT ROWID;

CREATE VIEW ranked_results AS
SELECT results.id, game, player_id, players.name AS player, score, won, summary, details,
       datetime(finished_at / 1000, 'unixepoch') AS finished_utc
FROM results JOIN players ON players.id = player_id
WHERE ranked;

CREATE VIEW leaderboard_hunt AS
SELECT id, player_id, player, score, won, summary, details, finished_utc
FROM ranked_results WHERE game = 'hunt' ORDER BY score DESC, id;

CREATE VIEW leaderboard_lights_out AS
SELECT id, player_id, player, score, won, summary, details, finished_utc
FROM ranked_results WHERE game = 'lights-out' ORDER BY score DESC, id;

CREATE VIEW leaderboard_phack_man AS
SELECT id, player_id, player, score, won, summary, details, finished_utc
FROM ranked_results WHERE game = 'phack-man' ORDER BY score DESC, id;
