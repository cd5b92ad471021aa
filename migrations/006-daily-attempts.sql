-- Each player's one counted attempt at a game's daily challenge. It outlives its run.
CREATE TABLE daily_attempts (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  game TEXT NOT NULL,
  -- The UTC date on which it began.
  day TEXT NOT NULL,
  run_id TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  PRIMARY KEY (player_id, game, day),
  UNIQUE (game, run_id)
) STRICT, WITHOUT ROWID;

-- The moment whose day and week an entry belongs to, where that is not when its game finished.
ALTER TABLE board_entries ADD COLUMN counts_at INTEGER;
