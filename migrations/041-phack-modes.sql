-- Phack Man's views gain `mode` and `crew`. Older runs were all solo.
DROP VIEW leaderboard_phack_man;
DROP VIEW scores_phack_man;

CREATE VIEW scores_phack_man AS
SELECT id, game, player_id, player, score, won, summary, details, finished_at, finished_utc, hidden, banned,
       json_extract(details, '$.floor') AS floor,
       board,
       CASE WHEN json_extract(details, '$.crew') > 1 THEN 'coop' ELSE 'solo' END AS mode,
       coalesce(json_extract(details, '$.crew'), 1) AS crew
FROM ranked_results WHERE game = 'phack-man';

CREATE VIEW leaderboard_phack_man AS
SELECT id, player_id, player, score, won, floor, summary, finished_utc, details, board, mode, crew
FROM scores_phack_man WHERE NOT hidden AND NOT banned ORDER BY score DESC, finished_at, id;

-- Daily scores from before chains and perks do not compare with later ones either.
UPDATE board_entries SET board = 'classic-daily'
WHERE board = 'daily' AND result_id IN (SELECT id FROM results WHERE game = 'phack-man');

UPDATE standings SET board = 'classic-daily' WHERE game = 'phack-man' AND board = 'daily';
