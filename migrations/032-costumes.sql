-- The costumes that a player has earned. Pyjamas have a row only once they are put back on.
CREATE TABLE hunt_costumes (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  costume TEXT NOT NULL,
  earned_at INTEGER NOT NULL,
  -- The hunt whose ending shows it off. That run may since have been dropped.
  run_id TEXT,
  -- 1 for at most one of a player's rows.
  is_worn INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (player_id, costume)
) STRICT, WITHOUT ROWID;

-- What everyone wears to that day's challenge. A day that has already begun stays in pyjamas.
ALTER TABLE hunt_dailies ADD COLUMN costume TEXT NOT NULL DEFAULT 'pyjamas';
