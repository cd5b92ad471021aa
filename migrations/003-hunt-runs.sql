CREATE TABLE hunt_runs (
  id TEXT PRIMARY KEY,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  finished INTEGER NOT NULL,
  started_at INTEGER NOT NULL,
  -- The moment that `state` describes. Time since then is applied when the run is next touched.
  stored_at INTEGER NOT NULL,
  -- The server process that stored it. Any other finds the run paused.
  stored_by TEXT NOT NULL,
  -- The page that last said it was showing the run, and whether the run waits for one to.
  watcher TEXT,
  unwatched INTEGER NOT NULL,
  -- JSON: the nonces of the latest commands.
  receipts TEXT NOT NULL,
  -- JSON: the run as the rules see it, secrets included.
  state TEXT NOT NULL
) STRICT;

CREATE INDEX hunt_runs_by_player ON hunt_runs (player_id, finished);
