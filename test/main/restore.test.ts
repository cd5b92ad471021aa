import { chownSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { backUp, restore } from '../../server/main/backups.ts';
import { databaseIn, openDataFolder } from '../../server/main/data-folder.ts';
import { fingerprint, rowsOf, runOutOfRoom, UNFIT } from '../support/databases.ts';
import { scratchFolder } from '../support/portal.ts';
import { refusal, runCurfew } from '../support/process.ts';
import { createVisitor } from '../support/visitor.ts';

const namesIn = (file) => rowsOf(file, 'SELECT name FROM players ORDER BY id');
const keptBy = (output) => output.match(/is now (.+)\./)[1];

/** A stopped portal's folder with one player, and a backup of it. */
function backedUp() {
  const dataDir = scratchFolder();
  const storage = openDataFolder(dataDir);
  storage.players.add('Owl', 0);
  storage.close();
  const backup = join(scratchFolder(), 'backup.sqlite');
  backUp(dataDir, backup);
  return { dataDir, backup, live: databaseIn(dataDir) };
}

test('a portal keeps out restores and other portals until it is killed', async () => {
  const { dataDir: DATA_DIR, backup, live } = backedUp();
  const curfew = runCurfew([], { DATA_DIR });
  const visitor = createVisitor(await curfew.origin());
  expect(await refusal(['restore', backup], { DATA_DIR })).toContain('Stop it, then restore');
  expect(await refusal([], { DATA_DIR })).toContain('already using');
  await visitor.submit('/me', { name: 'Moth' });

  curfew.child.kill('SIGKILL');
  await curfew.ended;
  const { code, stdout } = await runCurfew(['restore', backup], { DATA_DIR }).ended;
  expect(code).toBe(0);
  expect(readdirSync(DATA_DIR).join()).not.toMatch(/-wal|-shm|restoring/);
  expect([namesIn(live), namesIn(keptBy(stdout))]).toEqual([['Owl'], ['Owl', 'Moth']]);

  restore(DATA_DIR, keptBy(stdout));
  expect(namesIn(live)).toEqual(['Owl', 'Moth']);
});

test('it is refused while another program has the database open', () => {
  const { dataDir, backup, live } = backedUp();
  const shell = new Database(live);
  onTestFinished(() => void shell.close());
  shell.prepare('SELECT * FROM players').all();
  expect(() => restore(dataDir, backup)).toThrow('Close it');
  expect(readdirSync(dataDir).join()).not.toContain('restor');
});

const rewritten = (change) => (file, good) => writeFileSync(file, change(readFileSync(good)));
const cutShort = rewritten((bytes) => bytes.subarray(0, bytes.length / 2));

test.each([
  ...UNFIT,
  ['a missing file', () => {}, 'does not exist'],
  ['an empty file', rewritten(() => ''), 'is empty'],
  ['half a backup', cutShort, 'is damaged'],
  ['a backup with a spoilt page', rewritten((bytes) => bytes.fill(7, 4096, 8192)), 'is damaged'],
])('%s is not restored, and nothing changes', (_, write, reason) => {
  const { dataDir, backup } = backedUp();
  const shelf = scratchFolder();
  write(join(shelf, 'file'), backup);
  const before = [dataDir, shelf].map(fingerprint);
  expect(() => restore(dataDir, join(shelf, 'file'))).toThrow(reason);
  expect([dataDir, shelf].map(fingerprint)).toEqual(before);
});

test('a folder, the live database and a data folder that cannot be written are refused', () => {
  const { dataDir, backup, live } = backedUp();
  expect(() => restore(dataDir, dataDir)).toThrow('is a folder');
  expect(() => restore(dataDir, live)).toThrow('is the live database itself');
  expect(() => restore(join(backup, 'data'), backup)).toThrow('set DATA_DIR');
});

test.each([...UNFIT, ['a damaged database', cutShort]])(
  'a restore replaces %s, and keeps it as it was',
  (_, write) => {
    const { backup } = backedUp();
    const dataDir = scratchFolder();
    write(databaseIn(dataDir), backup);
    const before = readFileSync(databaseIn(dataDir));
    expect(readFileSync(keptBy(restore(dataDir, backup))).equals(before)).toBe(true);
    expect(namesIn(databaseIn(dataDir))).toEqual(['Owl']);
  },
);

test('a backup or restore that runs out of room leaves no half of a file', () => {
  const { dataDir: DATA_DIR, backup } = backedUp();
  const before = fingerprint(DATA_DIR);
  for (const args of [
    ['backup', join(DATA_DIR, 'copy')],
    ['restore', backup],
  ]) {
    const { status, stderr } = runOutOfRoom(args, { DATA_DIR });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^.*with room.*\n$/)]);
    expect(fingerprint(DATA_DIR)).toEqual(before);
  }
});

test.runIf(process.getuid() === 0)('as root, it leaves the files to the folder’s owner', () => {
  const dataDir = scratchFolder();
  chownSync(dataDir, 1234, 1234);
  restore(dataDir, backedUp().backup);
  expect(readdirSync(dataDir).map((name) => statSync(join(dataDir, name)).uid)).toEqual([
    1234, 1234,
  ]);
});
