-- The houses that players write.
CREATE TABLE hunt_drafts (
  id TEXT PRIMARY KEY,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  title TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  updated_at INTEGER NOT NULL,
  -- Rises with every change.
  version INTEGER NOT NULL,
  -- Gzipped JSON, which may be unfinished.
  document BLOB NOT NULL
) STRICT;

CREATE INDEX hunt_drafts_by_player ON hunt_drafts (player_id, created_at, id);
