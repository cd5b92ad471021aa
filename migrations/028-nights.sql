-- A party's rounds, from its first until its host finishes the night. Every open room has one.
CREATE TABLE nights (
  id TEXT PRIMARY KEY,
  code TEXT NOT NULL,
  -- JSON: the game and title of each round that counted.
  rounds TEXT NOT NULL,
  -- JSON: what reopens the room after a restart. NULL once it has closed, or begun another night.
  room TEXT,
  stored_at INTEGER NOT NULL,
  finished_at INTEGER
) STRICT;

CREATE INDEX nights_open ON nights (stored_at) WHERE room IS NOT NULL;

CREATE TABLE night_members (
  night_id TEXT NOT NULL REFERENCES nights ON DELETE CASCADE,
  member_id INTEGER NOT NULL,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  -- A name for this party only.
  alias TEXT,
  seat INTEGER,
  status TEXT NOT NULL CHECK (status IN ('present', 'gone', 'kicked')),
  -- JSON: the round, placing, points and facts of each round that they played.
  scores TEXT NOT NULL,
  PRIMARY KEY (night_id, member_id)
) STRICT;

CREATE INDEX night_members_by_player ON night_members (player_id, night_id, member_id);
