-- A finished run, sent on for others to beat. It holds all that is needed to begin that run again.
CREATE TABLE challenges (
  id TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  -- With the game, it names the result that has the score.
  run_id TEXT NOT NULL,
  title TEXT NOT NULL,
  -- A few lines that spoil nothing.
  story TEXT NOT NULL,
  -- The date of the daily challenge that the run counted for.
  daily TEXT,
  created_at INTEGER NOT NULL,
  -- The game's own, and secret: JSON with the seed in it, and anything bulky that goes with it.
  setup TEXT NOT NULL CHECK (json_valid(setup)),
  attachment BLOB,
  UNIQUE (game, run_id)
) STRICT;

CREATE INDEX challenges_by_player ON challenges (player_id, created_at);

-- Each taker's one counted try. Its score is in the result of its run.
CREATE TABLE challenge_tries (
  challenge_id TEXT NOT NULL REFERENCES challenges ON DELETE CASCADE,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  run_id TEXT NOT NULL,
  -- 1 if the run is also its player's try at the daily challenge, and counts only if that does.
  is_daily INTEGER NOT NULL,
  forfeited INTEGER NOT NULL DEFAULT 0,
  started_at INTEGER NOT NULL,
  PRIMARY KEY (challenge_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX challenge_tries_by_player ON challenge_tries (player_id, started_at);
CREATE INDEX challenge_tries_by_run ON challenge_tries (run_id);

-- The edition of the rules under which a run began. Older runs have 0, which compares with none.
ALTER TABLE phack_runs ADD COLUMN edition INTEGER NOT NULL DEFAULT 0;
