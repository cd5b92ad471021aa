-- Which node plays each match or run, so that a restarted portal can find it still in play.
CREATE TABLE arena_placements (
  game TEXT NOT NULL,
  id TEXT NOT NULL,
  arena TEXT NOT NULL UNIQUE,
  node TEXT NOT NULL,
  PRIMARY KEY (game, id)
) STRICT, WITHOUT ROWID;
