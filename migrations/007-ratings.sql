-- A player's Glicko-2 skill in a game that is played against people.
CREATE TABLE ratings (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  game TEXT NOT NULL,
  rating REAL NOT NULL,
  deviation REAL NOT NULL,
  volatility REAL NOT NULL,
  rated_at INTEGER NOT NULL,
  PRIMARY KEY (player_id, game)
) STRICT, WITHOUT ROWID;
