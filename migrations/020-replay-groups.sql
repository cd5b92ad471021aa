-- The ids of the people who played, in order and joined by commas. Replays are shared out among
-- such groups, so that one that plays without end tapes over only its own.
ALTER TABLE replays ADD COLUMN people TEXT NOT NULL DEFAULT '';

UPDATE replays SET people = coalesce((
  SELECT group_concat(player_id ORDER BY player_id) FROM replay_seats WHERE replay_id = replays.id
), '');

CREATE INDEX replays_by_people ON replays (people);

CREATE TABLE replay_groups (
  people TEXT PRIMARY KEY,
  replays INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX replay_groups_by_size ON replay_groups (replays);

INSERT INTO replay_groups SELECT people, count(*) FROM replays GROUP BY people;
