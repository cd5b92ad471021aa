-- A player's album.
CREATE TABLE hunt_cards (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  card TEXT NOT NULL,
  -- All but the first are spares. Only spares are swapped, so a card never leaves an album.
  copies INTEGER NOT NULL CHECK (copies > 0),
  PRIMARY KEY (player_id, card)
) STRICT, WITHOUT ROWID;

-- The cards that a finished hunt put in its player's album.
CREATE TABLE hunt_hauls (
  run_id TEXT PRIMARY KEY REFERENCES hunt_runs ON DELETE CASCADE,
  -- JSON: each `id`, and whether it `isNew` to the album.
  cards TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- An offer of spares. It sets none aside: both albums are checked when it is accepted.
CREATE TABLE hunt_swaps (
  -- The secret part of its link.
  id TEXT PRIMARY KEY,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  -- JSON lists of cards. A gift wants none.
  gives TEXT NOT NULL,
  wants TEXT NOT NULL,
  expires_at INTEGER NOT NULL,
  taken_at INTEGER,
  taker_id INTEGER REFERENCES players ON DELETE SET NULL
) STRICT;

CREATE INDEX hunt_swaps_by_player ON hunt_swaps (player_id, expires_at);
CREATE INDEX hunt_swaps_by_taker ON hunt_swaps (taker_id) WHERE taker_id IS NOT NULL;
