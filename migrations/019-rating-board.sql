-- A rating's entry now counts as one match, and a standing on the Rating board holds the latest
-- figure in `amount` and the matches so far in `out_of`. It is ranked from the fifth match.
UPDATE board_entries SET out_of = 1 WHERE board = 'rating';

UPDATE standings SET amount = value, out_of = (
  SELECT count(*) FROM results JOIN board_entries ON result_id = results.id
  WHERE results.player_id = standings.player_id AND board_entries.board = 'rating'
    AND hidden_at IS NULL AND (standings.period = 'all' OR finished_at <= standings.reached_at)
) WHERE board = 'rating';

UPDATE standings SET value = NULL WHERE board = 'rating' AND out_of < 5;
