-- Every form of a house that a run or a save was begun in. A row never changes.
CREATE TABLE hunt_revisions (
  -- The SHA-256 of the JSON, in hex.
  id TEXT PRIMARY KEY,
  -- Gzipped JSON: the whole house, answers included.
  document BLOB NOT NULL
) STRICT;

-- Rows from before this have none until the server starts, and gives them the Radley House.
ALTER TABLE hunt_runs ADD COLUMN revision TEXT REFERENCES hunt_revisions;
ALTER TABLE hunt_saves ADD COLUMN revision TEXT REFERENCES hunt_revisions;

CREATE INDEX hunt_runs_by_revision ON hunt_runs (revision);
CREATE INDEX hunt_saves_by_revision ON hunt_saves (revision);

-- A revision goes with its last run or save. Triggers see every way that those go, cascades included.
CREATE TRIGGER hunt_run_deleted AFTER DELETE ON hunt_runs BEGIN
  DELETE FROM hunt_revisions WHERE id = old.revision
    AND NOT EXISTS (SELECT 1 FROM hunt_runs WHERE revision = old.revision)
    AND NOT EXISTS (SELECT 1 FROM hunt_saves WHERE revision = old.revision);
END;

CREATE TRIGGER hunt_save_deleted AFTER DELETE ON hunt_saves BEGIN
  DELETE FROM hunt_revisions WHERE id = old.revision
    AND NOT EXISTS (SELECT 1 FROM hunt_runs WHERE revision = old.revision)
    AND NOT EXISTS (SELECT 1 FROM hunt_saves WHERE revision = old.revision);
END;

CREATE TRIGGER hunt_save_replaced AFTER UPDATE OF revision ON hunt_saves BEGIN
  DELETE FROM hunt_revisions WHERE id = old.revision
    AND NOT EXISTS (SELECT 1 FROM hunt_runs WHERE revision = old.revision)
    AND NOT EXISTS (SELECT 1 FROM hunt_saves WHERE revision = old.revision);
END;
