-- One row. It does for `results` what AUTOINCREMENT would, which only a new table can be given.
CREATE TABLE deleted_results (highest_id INTEGER NOT NULL) STRICT;

-- The audit log may name scores that have already gone.
INSERT INTO deleted_results
SELECT coalesce(max(CAST(subject AS INTEGER)), 0) FROM audit_log
WHERE action IN ('hide-score', 'restore-score');

CREATE TRIGGER retire_result_id AFTER DELETE ON results BEGIN
  UPDATE deleted_results SET highest_id = old.id WHERE highest_id < old.id;
END;
