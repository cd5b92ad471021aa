import { copyFileSync, readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { migrate, migrationsIn } from '../../db/connection.ts';
import { databaseIn, openDataFolder } from '../../server/main/data-folder.ts';
import { paths } from '../../server/platform/paths.ts';
import {
  fingerprint,
  rowsOf,
  runOutOfRoom,
  UNFIT,
  writeKilledNewer,
} from '../support/databases.ts';
import { scratchFolder } from '../support/portal.ts';
import { refusal, runCurfew } from '../support/process.ts';

const MIGRATIONS = migrationsIn(paths.migrations);

const backupsIn = (folder) => readdirSync(folder).filter((name) => name.startsWith('before-'));

/** A folder whose database has had only the first migration, and then this. */
function oldFolder(sql = '') {
  const migrations = scratchFolder();
  copyFileSync(join(paths.migrations, MIGRATIONS[0]), join(migrations, MIGRATIONS[0]));
  const folder = scratchFolder();
  const db = new Database(databaseIn(folder));
  migrate(db, migrations);
  db.pragma('journal_mode = WAL');
  db.exec(`INSERT INTO players (name, created_at) VALUES ('Owl', 0); ${sql}`).close();
  return folder;
}

test('migrations are numbered from 1, with no gap or repeat', () => {
  expect(MIGRATIONS.map((file) => Number.parseInt(file, 10))).toEqual(
    MIGRATIONS.map((_, index) => index + 1),
  );
});

test('an upgrade first backs up the database as it was', async () => {
  const DATA_DIR = oldFolder();
  await runCurfew([], { DATA_DIR }).origin();
  const files = [...backupsIn(DATA_DIR), 'curfew.sqlite'].map((name) => join(DATA_DIR, name));
  const sql = "SELECT name || ' ' || user_version FROM players, pragma_user_version";
  expect(files.flatMap((file) => rowsOf(file, sql))).toEqual(['Owl 1', `Owl ${MIGRATIONS.length}`]);
});

test('an upgrade clears the text that an earlier release deleted', () => {
  const dataDir = oldFolder(`PRAGMA secure_delete = OFF;
    CREATE TABLE gone AS SELECT printf('%.*c', 2000000, '~') || 'Forget me' AS text;
    DROP TABLE gone`);
  const holdsText = (name) => readFileSync(join(dataDir, name)).includes('Forget me');
  expect(holdsText('curfew.sqlite')).toBe(true);
  const storage = openDataFolder(dataDir);
  onTestFinished(() => storage.close());
  expect(readdirSync(dataDir).filter(holdsText)).toEqual([]);
});

test('a new or current database is not backed up', () => {
  const dataDir = scratchFolder();
  openDataFolder(dataDir).close();
  openDataFolder(dataDir).close();
  expect(backupsIn(dataDir)).toEqual([]);
});

test('a migration that fails undoes those before it', async () => {
  const DATA_DIR = oldFolder('CREATE TABLE replays (clash)');
  const before = fingerprint(DATA_DIR);
  expect(await refusal([], { DATA_DIR })).toContain('008-replays.sql failed');
  expect(fingerprint(DATA_DIR)).toEqual({ ...before, 'curfew.lock': expect.any(String) });
});

test('with no room for the backup, nothing is migrated', () => {
  const DATA_DIR = oldFolder('CREATE TABLE ballast AS SELECT zeroblob(200000)');
  const before = fingerprint(DATA_DIR);
  expect(runOutOfRoom([], { DATA_DIR }).stderr).toContain('the backup that comes first failed');
  expect(fingerprint(DATA_DIR)).toEqual({ ...before, 'curfew.lock': expect.any(String) });
});

test.each(UNFIT)('%s stops the start, untouched', async (_, write, reason) => {
  const DATA_DIR = scratchFolder();
  write(databaseIn(DATA_DIR));
  const before = fingerprint(DATA_DIR);
  expect(await refusal([], { DATA_DIR })).toContain(reason);
  expect(fingerprint(DATA_DIR)).toEqual(before);
});

test('a newer release is noticed when its migration is still in the log', () => {
  const dataDir = scratchFolder();
  writeKilledNewer(databaseIn(dataDir));
  const before = fingerprint(dataDir);
  expect(() => openDataFolder(dataDir)).toThrow('newer release');
  expect(fingerprint(dataDir)).toMatchObject(before);
});

test('a damaged database stops the start, and points to a restore', () => {
  const dataDir = oldFolder();
  truncateSync(databaseIn(dataDir), 5000);
  expect(() => openDataFolder(dataDir)).toThrow('curfew restore FILE');
});
