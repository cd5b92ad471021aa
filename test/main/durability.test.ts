import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { connect } from '../../db/connection.ts';
import { backUp, restore } from '../../server/main/backups.ts';
import { databaseIn } from '../../server/main/data-folder.ts';
import { paths } from '../../server/platform/paths.ts';
import { rowsOf } from '../support/databases.ts';
import { storedRun } from '../support/hunter.ts';
import { scratchFolder, startPortal } from '../support/portal.ts';
import { follow } from '../support/process.ts';
import { createVisitor } from '../support/visitor.ts';

const SCHEMA_13 = join(paths.root, 'test/fixtures/schema-13.sqlite');
const hasStrace = which.sync('strace', { nothrow: true }) || process.env.CI === 'true';

test.runIf(hasStrace)('an answer comes after its write is on the disk', async () => {
  const folder = scratchFolder();
  const trace = join(folder, 'trace');
  const calls = ['-o', trace, '-y', '-e', 'trace=fsync,fdatasync,pwrite64,write,writev'];
  const child = spawn('strace', [...calls, process.execPath, join(paths.root, 'dist/cli.js')], {
    cwd: folder,
    detached: true,
    env: { PATH: process.env.PATH, PORT: '0' },
  });
  onTestFinished(() => void (child.exitCode === null && process.kill(-child.pid, 'SIGKILL')));
  await createVisitor(await follow(child).origin()).post('/me', { name: 'Ada' });
  process.kill(-child.pid, 'SIGTERM');
  await once(child, 'exit');

  const [beforeAnswer] = readFileSync(trace, 'utf8').split('HTTP/1.1 303');
  expect(beforeAnswer.match(/^\w+(?=\(\d+<.*-wal>)/gm).at(-1)).toMatch(/sync$/);
});

test('what is deleted does not stay in the file', () => {
  const dataDir = scratchFolder();
  const db = connect(databaseIn(dataDir), paths.migrations);
  db.exec("INSERT INTO players (name, created_at) VALUES ('Moth', 0), ('Zebedee', 0)");
  db.exec("DELETE FROM players WHERE name = 'Zebedee'").close();
  expect(readFileSync(databaseIn(dataDir)).includes('Zebedee')).toBe(false);
});

/** Migrates a database of one player and one score with this as the newest migration. */
function migrated(sql, { hasOrphan = false } = {}) {
  const [migrations, file] = [scratchFolder(), databaseIn(scratchFolder())];
  writeFileSync(
    join(migrations, '001.sql'),
    `CREATE TABLE players (id INTEGER PRIMARY KEY);
     CREATE TABLE scores (player_id REFERENCES players ON DELETE CASCADE);
     INSERT INTO players VALUES (1); INSERT INTO scores VALUES (1)`,
  );
  connect(file, migrations).close();
  if (hasOrphan) {
    new Database(file).exec('PRAGMA foreign_keys = OFF; INSERT INTO scores VALUES (2)').close();
  }
  writeFileSync(join(migrations, '002.sql'), sql);
  return { file, migrate: () => connect(file, migrations).close() };
}

const REBUILD = `CREATE TABLE new_players (id INTEGER PRIMARY KEY, name);
  INSERT INTO new_players (id) SELECT id FROM players;
  DROP TABLE players; ALTER TABLE new_players RENAME TO players`;

test.each([
  [{}, [1]],
  [{ hasOrphan: true }, [1, 2]],
])('a migration that rebuilds a table keeps the rows that refer to it: %o', (options, kept) => {
  const { file, migrate } = migrated(REBUILD, options);
  migrate();
  expect(rowsOf(file, 'SELECT player_id FROM scores')).toEqual(kept);
});

test('a migration that orphans rows is undone', () => {
  const { file, migrate } = migrated('DELETE FROM players');
  expect(migrate).toThrow('foreign keys');
  expect(rowsOf(file, 'SELECT id FROM players')).toEqual([1]);
});

/** The seed of the day's hunt, as a new player gets it from a portal on a copy of this folder. */
async function dailySeedOf(dataDir) {
  const DATA_DIR = scratchFolder();
  cpSync(dataDir, DATA_DIR, { recursive: true });
  const portal = await startPortal({ env: { DATA_DIR } });
  return storedRun(portal, (await portal.visitor().post('/hunt/daily')).location).seed;
}

/** The folder of an arcade at schema 13, whose daily secret is in a file. */
function olderFolder(secret) {
  const dataDir = scratchFolder();
  copyFileSync(SCHEMA_13, databaseIn(dataDir));
  writeFileSync(join(dataDir, 'daily-secret'), `${secret}\n`);
  return dataDir;
}

test('a backup alone brings back the day’s challenge', async () => {
  const { dataDir } = await startPortal();
  const [backup, elsewhere] = [join(scratchFolder(), 'backup.sqlite'), scratchFolder()];
  backUp(dataDir, backup);
  restore(elsewhere, backup);
  expect(await dailySeedOf(elsewhere)).toBe(await dailySeedOf(dataDir));
});

test('a daily-secret file is taken in once, and outlasts the restore of an old backup', async () => {
  const dataDir = olderFolder('first');
  const seed = await dailySeedOf(olderFolder('first'));
  expect(await dailySeedOf(olderFolder('second'))).not.toBe(seed);

  const upgraded = scratchFolder();
  await startPortal({ env: { DATA_DIR: dataDir } });
  backUp(dataDir, databaseIn(upgraded));
  writeFileSync(join(upgraded, 'daily-secret'), 'second\n');
  expect(await dailySeedOf(upgraded)).toBe(seed);

  rmSync(join(upgraded, 'daily-secret'));
  restore(upgraded, databaseIn(olderFolder('unused')));
  expect(await dailySeedOf(upgraded)).toBe(seed);
});
