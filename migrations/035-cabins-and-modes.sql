-- Lights Out's views gain `cabin` and `mode`. Older matches were all free-for-alls in Pinecone.
DROP VIEW leaderboard_lights_out;
DROP VIEW scores_lights_out;

CREATE VIEW scores_lights_out AS
SELECT id, game, player_id, player, score, won, summary, details, finished_at, finished_utc, hidden, banned,
       json_extract(details, '$.placing') AS placing,
       json_extract(details, '$.knockouts') AS knockouts,
       round(100.0 * json_extract(details, '$.hits') / json_extract(details, '$.throws'), 1) AS accuracy,
       board,
       coalesce(json_extract(details, '$.cabin'), 'pinecone') AS cabin,
       coalesce(json_extract(details, '$.mode'), 'free-for-all') AS mode
FROM ranked_results WHERE game = 'lights-out';

CREATE VIEW leaderboard_lights_out AS
SELECT id, player_id, player, score, won, placing, knockouts, accuracy, summary, finished_utc, details, board,
       cabin, mode
FROM scores_lights_out WHERE NOT hidden AND NOT banned ORDER BY score DESC, finished_at, id;

-- Its page must know whether two firsts are a team or a draw, and what each player read.
ALTER TABLE replays ADD COLUMN mode TEXT NOT NULL DEFAULT 'free-for-all';
ALTER TABLE replay_seats ADD COLUMN pages INTEGER NOT NULL DEFAULT 0;
