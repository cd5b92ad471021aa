-- The admin's latest reset. The hash stays after the password is replaced, so that the player
-- cannot go back to a password that someone else knows.
ALTER TABLE players ADD COLUMN reset_hash TEXT;
ALTER TABLE players ADD COLUMN reset_expires_at INTEGER;

-- One that is already out has a day from now.
UPDATE players SET reset_hash = password_hash, reset_expires_at = (strftime('%s', 'now') + 86400) * 1000
WHERE one_time_password;
