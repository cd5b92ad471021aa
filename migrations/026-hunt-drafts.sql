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

-- A draft as it was before each of its latest changes.
CREATE TABLE hunt_draft_undos (
  draft_id TEXT NOT NULL REFERENCES hunt_drafts ON DELETE CASCADE,
  -- The version that the change made.
  version INTEGER NOT NULL,
  -- What the change was, in its author's words.
  label TEXT NOT NULL,
  -- The field that was typed in, if that is all that it was.
  field TEXT,
  document BLOB NOT NULL,
  PRIMARY KEY (draft_id, version)
) STRICT;
