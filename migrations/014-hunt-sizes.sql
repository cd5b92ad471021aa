-- The size of a finished hunt's state and replies, which counts towards its player's allowance.
-- Hunts that ended before there was an allowance have none, and are never dropped.
ALTER TABLE hunt_runs ADD COLUMN kept_bytes INTEGER;

CREATE INDEX hunt_runs_by_size ON hunt_runs (player_id, kept_bytes, id) WHERE kept_bytes IS NOT NULL;
