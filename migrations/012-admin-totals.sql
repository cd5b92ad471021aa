-- Set by the admin's reset, and cleared when the player chooses a password of their own.
ALTER TABLE players ADD COLUMN one_time_password INTEGER NOT NULL DEFAULT 0;

-- Counts for the admin's charts. The triggers below keep them equal to what `results` holds.
CREATE TABLE daily_plays (
  -- Days since 1970, UTC.
  day INTEGER NOT NULL,
  game TEXT NOT NULL,
  plays INTEGER NOT NULL,
  PRIMARY KEY (day, game)
) STRICT, WITHOUT ROWID;

-- Ranked scores that are not hidden.
CREATE TABLE score_bands (
  game TEXT NOT NULL,
  -- A score rounded down to two significant digits, so a game has a few hundred rows at most.
  band INTEGER NOT NULL,
  scores INTEGER NOT NULL,
  PRIMARY KEY (game, band)
) STRICT, WITHOUT ROWID;

-- Where each result is counted.
CREATE VIEW charted_results AS
SELECT id, game, finished_at / 86400000 AS day, ranked AND hidden_at IS NULL AS in_spread,
       max(0, score - score % CAST(substr('1000000000000000000', 1, max(1, length(score) - 1)) AS INTEGER)) AS band
FROM results;

INSERT INTO daily_plays SELECT day, game, count(*) FROM charted_results GROUP BY day, game;
INSERT INTO score_bands SELECT game, band, count(*) FROM charted_results WHERE in_spread GROUP BY game, band;

-- An insert here adds a result to both counts, or with a sign of -1 takes it out.
CREATE VIEW chart_changes (result_id, sign) AS SELECT NULL, NULL WHERE false;

CREATE TRIGGER change_charts INSTEAD OF INSERT ON chart_changes BEGIN
  INSERT INTO daily_plays SELECT day, game, new.sign FROM charted_results WHERE id = new.result_id
  ON CONFLICT (day, game) DO UPDATE SET plays = plays + excluded.plays;
  INSERT INTO score_bands SELECT game, band, new.sign FROM charted_results WHERE id = new.result_id AND in_spread
  ON CONFLICT (game, band) DO UPDATE SET scores = scores + excluded.scores;
  DELETE FROM daily_plays
  WHERE plays = 0 AND (day, game) = (SELECT day, game FROM charted_results WHERE id = new.result_id);
  DELETE FROM score_bands
  WHERE scores = 0 AND (game, band) = (SELECT game, band FROM charted_results WHERE id = new.result_id);
END;

CREATE TRIGGER chart_new_result AFTER INSERT ON results BEGIN
  INSERT INTO chart_changes VALUES (new.id, 1);
END;

CREATE TRIGGER unchart_deleted_result BEFORE DELETE ON results BEGIN
  INSERT INTO chart_changes VALUES (old.id, -1);
END;

CREATE TRIGGER unchart_changing_result BEFORE UPDATE OF ranked, hidden_at, score, finished_at ON results BEGIN
  INSERT INTO chart_changes VALUES (old.id, -1);
END;

CREATE TRIGGER chart_changed_result AFTER UPDATE OF ranked, hidden_at, score, finished_at ON results BEGIN
  INSERT INTO chart_changes VALUES (new.id, 1);
END;
