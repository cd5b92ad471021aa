-- Each run's one stored state, which is overwritten as it is played.
CREATE TABLE phack_runs (
  id TEXT PRIMARY KEY,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  finished INTEGER NOT NULL,
  practice INTEGER NOT NULL,
  -- The UTC date of the daily challenge that it is a try at.
  daily TEXT,
  -- Where things stand, so that a list need not read the state.
  floor INTEGER NOT NULL,
  score INTEGER NOT NULL,
  started_at INTEGER NOT NULL,
  stored_at INTEGER NOT NULL,
  -- Gzipped JSON: the run as the rules see it, secrets included.
  state BLOB NOT NULL
) STRICT;

CREATE INDEX phack_runs_by_player ON phack_runs (player_id, finished);

-- Shown beside the ranked value, such as the floor on which a score was reached.
ALTER TABLE board_entries ADD COLUMN note TEXT;
ALTER TABLE standings ADD COLUMN note TEXT;
