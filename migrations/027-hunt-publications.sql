-- A draft as it was last published. The row, and so the code, lasts as long as the draft.
CREATE TABLE hunt_publications (
  -- Eight capital consonants. Runs, saves and progress name the house by it.
  code TEXT PRIMARY KEY,
  draft_id TEXT NOT NULL UNIQUE REFERENCES hunt_drafts ON DELETE CASCADE,
  draft_version INTEGER NOT NULL,
  published_at INTEGER NOT NULL,
  -- 1 while its author has it unpublished.
  withdrawn INTEGER NOT NULL DEFAULT 0,
  copyable INTEGER NOT NULL DEFAULT 0,
  -- When its author first listed it, and whether it is listed now.
  first_listed_at INTEGER,
  listed INTEGER NOT NULL DEFAULT 0,
  -- Set by the admin.
  hidden_at INTEGER,
  -- What its cover shows, so that no list has to open a document.
  title TEXT NOT NULL,
  blurb TEXT NOT NULL,
  picture TEXT,
  room_count INTEGER NOT NULL,
  list_length INTEGER NOT NULL,
  is_fixed INTEGER NOT NULL,
  -- The title and the blurb, without case or accents.
  search_text TEXT NOT NULL,
  -- The id that it has in hunt_revisions while any run is played in it.
  revision TEXT NOT NULL,
  -- Gzipped JSON, answers included.
  document BLOB NOT NULL
) STRICT;

CREATE INDEX hunt_publications_listed ON hunt_publications (first_listed_at, code, search_text)
WHERE listed AND NOT withdrawn AND hidden_at IS NULL;
CREATE INDEX hunt_publications_by_time ON hunt_publications (published_at, code);
CREATE INDEX hunt_publications_hidden ON hunt_publications (hidden_at, code) WHERE hidden_at IS NOT NULL;

-- Who has seen a house's answers, by writing or copying it. Their runs there are practice.
CREATE TABLE hunt_insiders (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  code TEXT NOT NULL REFERENCES hunt_publications ON DELETE CASCADE,
  since INTEGER NOT NULL,
  PRIMARY KEY (player_id, code)
) STRICT, WITHOUT ROWID;

CREATE INDEX hunt_insiders_by_house ON hunt_insiders (code);

-- What players have told the admin about a house.
CREATE TABLE hunt_reports (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  code TEXT NOT NULL REFERENCES hunt_publications ON DELETE CASCADE,
  reason TEXT NOT NULL,
  reported_at INTEGER NOT NULL,
  -- 0 once the admin has hidden the house or dismissed the report.
  waiting INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY (player_id, code)
) STRICT, WITHOUT ROWID;

CREATE INDEX hunt_reports_by_house ON hunt_reports (code, reported_at);
CREATE INDEX hunt_reports_waiting ON hunt_reports (code, reported_at) WHERE waiting;

-- An author sets her own points, so scores in her house do not rank with the arcade's.
DROP VIEW leaderboard_hunt;

CREATE VIEW leaderboard_hunt AS
SELECT id, player_id, player, score, won, difficulty, outcome, summary, finished_utc, details, board, house
FROM scores_hunt WHERE NOT hidden AND NOT banned AND house NOT GLOB '[A-Z]*'
ORDER BY score DESC, finished_at, id;
