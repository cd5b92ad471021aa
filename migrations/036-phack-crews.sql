-- A run belongs to its crew, and a solo run has a crew of one.
CREATE TABLE phack_seats (
  seat_id INTEGER PRIMARY KEY,
  run_id TEXT NOT NULL REFERENCES phack_runs ON DELETE CASCADE,
  -- From 0. Someone who leaves a crew leaves a gap.
  seat INTEGER NOT NULL,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  -- Repeats the run's, so that a player's few unfinished runs are found by index.
  finished INTEGER NOT NULL,
  UNIQUE (run_id, seat)
) STRICT;

INSERT INTO phack_seats (run_id, seat, player_id, finished)
SELECT id, 0, player_id, finished FROM phack_runs ORDER BY started_at, rowid;

CREATE INDEX phack_seats_by_player ON phack_seats (player_id);
CREATE INDEX phack_seats_unfinished ON phack_seats (player_id, finished);

DROP INDEX phack_runs_by_player;
DROP INDEX phack_runs_by_start;
ALTER TABLE phack_runs DROP COLUMN player_id;
-- How many began it.
ALTER TABLE phack_runs ADD COLUMN crew INTEGER NOT NULL DEFAULT 1;

CREATE TRIGGER phack_run_goes_with_its_crew AFTER DELETE ON phack_seats
WHEN NOT EXISTS (SELECT 1 FROM phack_seats WHERE run_id = old.run_id)
BEGIN
  DELETE FROM phack_runs WHERE id = old.run_id;
END;
