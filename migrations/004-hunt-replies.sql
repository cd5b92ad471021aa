-- A run's latest replies. Kept apart from its state, so that a command writes only its own.
CREATE TABLE hunt_replies (
  run_id TEXT NOT NULL REFERENCES hunt_runs ON DELETE CASCADE,
  number INTEGER NOT NULL,
  -- JSON.
  reply TEXT NOT NULL,
  PRIMARY KEY (run_id, number)
) STRICT, WITHOUT ROWID;
