-- The admin's charts count `results` when they are shown, so nothing keeps totals any more.
DROP TRIGGER chart_new_result;
DROP TRIGGER unchart_deleted_result;
DROP TRIGGER unchart_changing_result;
DROP TRIGGER chart_changed_result;
DROP VIEW chart_changes;
DROP TABLE daily_plays;
DROP TABLE score_bands;

-- What `ranked_by_time` leaves out.
CREATE INDEX practice_by_time ON results (game, finished_at, id) WHERE NOT ranked;

-- The same totals, for people who query the file.
CREATE VIEW daily_plays AS
SELECT day, game, count(*) AS plays FROM charted_results GROUP BY day, game;

CREATE VIEW score_bands AS
SELECT game, band, count(*) AS scores FROM charted_results WHERE in_spread GROUP BY game, band;
