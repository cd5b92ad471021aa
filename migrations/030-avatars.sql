-- The picture beside a player's name, as a path below static/. A game sets it.
ALTER TABLE players ADD COLUMN avatar TEXT;
