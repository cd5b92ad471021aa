-- A player's named saves. Signing in can leave them with more than the three that they can make.
CREATE TABLE hunt_saves (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  name TEXT NOT NULL,
  -- The run that it was saved from, which may since have gone.
  run_id TEXT NOT NULL,
  -- Where things stood, in words, so that a list need not read the state.
  detail TEXT NOT NULL,
  saved_at INTEGER NOT NULL,
  -- JSON: the run as the rules see it, secrets included.
  state TEXT NOT NULL,
  UNIQUE (player_id, name)
) STRICT;
