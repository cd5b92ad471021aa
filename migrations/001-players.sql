-- Times everywhere are milliseconds since 1970, UTC.

CREATE TABLE players (
  -- Never reused, so that a live room cannot mistake a newcomer for someone who was deleted.
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  -- A guest has neither of these.
  username TEXT UNIQUE,
  password_hash TEXT,
  created_at INTEGER NOT NULL,
  CHECK ((username IS NULL) = (password_hash IS NULL))
) STRICT;

CREATE TABLE sessions (
  token_hash BLOB PRIMARY KEY,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX sessions_by_player ON sessions (player_id);
