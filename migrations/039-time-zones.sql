-- Each TIME_ZONE that the arcade has had, in order. UTC comes before the first.
-- The dates in other tables are by the zone of their moment.
CREATE TABLE time_zones (
  id INTEGER PRIMARY KEY,
  since_at INTEGER NOT NULL,
  zone TEXT NOT NULL
) STRICT;
