-- NULL unless the player is banned.
ALTER TABLE players ADD COLUMN banned_at INTEGER;

CREATE INDEX banned_players ON players (id) WHERE banned_at IS NOT NULL;

-- What the admin has done. Names are joined in when it is read, so it outlives its subjects.
CREATE TABLE audit_log (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  action TEXT NOT NULL,
  -- A player's id, a result's id or a room's code, as the action implies.
  subject TEXT NOT NULL,
  -- The player concerned. NULL for a room, and once the player is deleted.
  player_id INTEGER REFERENCES players ON DELETE SET NULL,
  -- Facts that name nobody.
  detail TEXT,
  -- Text that may name the player, such as an old name or a typed reason.
  note TEXT
) STRICT;

CREATE INDEX audit_log_by_player ON audit_log (player_id);

CREATE TRIGGER forget_audit_notes BEFORE DELETE ON players BEGIN
  UPDATE audit_log SET note = NULL WHERE player_id = old.id;
END;
