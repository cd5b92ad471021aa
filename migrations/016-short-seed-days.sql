-- Daily challenges used to have 32-bit seeds. One that has been tried keeps its seed, so that
-- everyone on that day's board plays the same game.
CREATE TABLE short_seed_days (
  game TEXT NOT NULL,
  day TEXT NOT NULL,
  PRIMARY KEY (game, day)
) STRICT, WITHOUT ROWID;

INSERT INTO short_seed_days SELECT DISTINCT game, day FROM daily_attempts;
