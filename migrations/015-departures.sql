-- Players whose things are being deleted, or moved to an account, a batch at a time. A row outlives
-- a crash, so the next start finishes the work. It outlives its player too, and so has no keys.
CREATE TABLE departures (
  player_id INTEGER PRIMARY KEY,
  -- The account that a guest is joining. NULL for a deletion.
  heir_id INTEGER
) STRICT;

-- An export reads a player's runs in this order, a page at a time.
CREATE INDEX hunt_runs_by_start ON hunt_runs (player_id, started_at);
CREATE INDEX phack_runs_by_start ON phack_runs (player_id, started_at);
