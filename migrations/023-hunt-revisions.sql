-- Every form of a house that a run or a save was begun in. A row never changes.
CREATE TABLE hunt_revisions (
  -- The SHA-256 of `document`, in hex.
  id TEXT PRIMARY KEY,
  -- JSON: the whole house, answers included.
  document TEXT NOT NULL
) STRICT;

-- Rows from before this have none until the server starts, and gives them the Radley House.
ALTER TABLE hunt_runs ADD COLUMN revision TEXT REFERENCES hunt_revisions;
ALTER TABLE hunt_saves ADD COLUMN revision TEXT REFERENCES hunt_revisions;

CREATE INDEX hunt_runs_by_revision ON hunt_runs (revision);
CREATE INDEX hunt_saves_by_revision ON hunt_saves (revision);
