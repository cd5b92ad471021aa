-- A game may have several rated boards, so a rating belongs to one of them.
CREATE TABLE ratings_by_board (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  game TEXT NOT NULL,
  rating REAL NOT NULL,
  deviation REAL NOT NULL,
  volatility REAL NOT NULL,
  rated_at INTEGER NOT NULL,
  board TEXT NOT NULL DEFAULT 'rating',
  PRIMARY KEY (player_id, game, board)
) STRICT, WITHOUT ROWID;

INSERT INTO ratings_by_board SELECT *, 'rating' FROM ratings;
DROP TABLE ratings;
ALTER TABLE ratings_by_board RENAME TO ratings;

-- Players whose standings are being rebuilt in batches. The next start finishes any that are left.
CREATE TABLE stale_standings (
  player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE
) STRICT;
