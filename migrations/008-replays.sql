-- The newest Lights Out matches, to watch again.
CREATE TABLE replays (
  -- Counts up without gaps, so that the oldest are found by subtraction.
  number INTEGER PRIMARY KEY,
  -- The match's random id, which is the secret part of its link.
  id TEXT NOT NULL UNIQUE,
  seconds INTEGER NOT NULL,
  finished_at INTEGER NOT NULL,
  -- Gzipped. It begins with its format's version, and holds no names.
  tape BLOB NOT NULL
) STRICT;

CREATE TABLE replay_seats (
  replay_id TEXT NOT NULL REFERENCES replays (id) ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  -- A seat with no player and no bot belonged to someone who has since been deleted.
  player_id INTEGER REFERENCES players ON DELETE SET NULL,
  bot_name TEXT,
  bot_skill TEXT,
  placing INTEGER NOT NULL,
  knockouts INTEGER NOT NULL,
  throws INTEGER NOT NULL,
  hits INTEGER NOT NULL,
  forfeited INTEGER NOT NULL,
  PRIMARY KEY (replay_id, seat)
) STRICT, WITHOUT ROWID;

CREATE INDEX replay_seats_by_player ON replay_seats (player_id);
