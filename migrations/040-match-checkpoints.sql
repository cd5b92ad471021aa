-- Matches of Lights Out that are still in play, so that they can carry on after a restart.
-- They hold seats, and no names or player ids.
CREATE TABLE match_checkpoints (
  match_id TEXT PRIMARY KEY,
  version INTEGER NOT NULL,
  snapshot BLOB NOT NULL
) STRICT;

-- A replay so far, in pieces. `start` is how many bytes come before one.
CREATE TABLE match_tapes (
  match_id TEXT NOT NULL,
  start INTEGER NOT NULL,
  bytes BLOB NOT NULL,
  PRIMARY KEY (match_id, start)
) STRICT;

-- How a match ended, until its room has moved on. A match that is here is never played again.
CREATE TABLE match_endings (
  match_id TEXT PRIMARY KEY,
  version INTEGER NOT NULL,
  ending BLOB NOT NULL
) STRICT;
