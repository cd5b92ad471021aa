-- The admin chose this player's name, and they cannot change it.
ALTER TABLE players ADD COLUMN name_locked INTEGER NOT NULL DEFAULT 0;

-- The number after a name that somebody else in the party had first.
ALTER TABLE night_members ADD COLUMN namesake INTEGER;
