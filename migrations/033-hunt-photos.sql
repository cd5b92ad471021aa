-- A postcard is stored as what to draw, and is drawn when somebody asks for it.
CREATE TABLE hunt_photos (
  number INTEGER PRIMARY KEY AUTOINCREMENT,
  -- Its address, which is all that anyone needs to see it.
  id TEXT NOT NULL UNIQUE,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  -- The run that it was taken in, which may since have gone.
  run_id TEXT NOT NULL,
  taken_at INTEGER NOT NULL,
  caption TEXT NOT NULL,
  costume TEXT NOT NULL,
  -- The house's title, the room's name and the room's drawing, where they can be shown.
  house TEXT,
  room TEXT,
  drawing TEXT,
  -- The UTC date of the daily challenge that it was taken in.
  daily TEXT
) STRICT;

CREATE INDEX hunt_photos_by_player ON hunt_photos (player_id, number);
