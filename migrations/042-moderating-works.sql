-- What each hidden house was when the admin hid it, which nobody may publish again.
-- A row outlives its house and its author, and so has no keys.
CREATE TABLE hunt_barred_revisions (
  revision TEXT NOT NULL,
  code TEXT NOT NULL,
  PRIMARY KEY (revision, code)
) STRICT, WITHOUT ROWID;

CREATE INDEX hunt_barred_revisions_by_house ON hunt_barred_revisions (code);

CREATE INDEX nights_finished ON nights (finished_at, id) WHERE finished_at IS NOT NULL;
