-- Chains and perks changed what play scores, so earlier scores move to a board of their own.
UPDATE board_entries SET board = 'classic'
WHERE board = 'score' AND result_id IN (SELECT id FROM results WHERE game = 'phack-man');

UPDATE standings SET board = 'classic' WHERE game = 'phack-man' AND board = 'score';

-- Where a run that is under way stands now. That much of it was played under the earlier rules.
ALTER TABLE phack_runs ADD COLUMN classic_score INTEGER NOT NULL DEFAULT 0;
ALTER TABLE phack_runs ADD COLUMN classic_floor INTEGER NOT NULL DEFAULT 0;

UPDATE phack_runs SET classic_score = score, classic_floor = floor WHERE NOT finished;
