import { readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { backUp, backUpAndPrune } from '../../server/main/backups.ts';
import { databaseIn } from '../../server/main/data-folder.ts';
import { fingerprint, rowsOf, UNFIT } from '../support/databases.ts';
import { scratchFolder, startPortal } from '../support/portal.ts';
import { refusal, runCurfew } from '../support/process.ts';
import { createVisitor, HTMX } from '../support/visitor.ts';

/** Finishes one hunt after another, noting each that the portal has acknowledged. */
async function keepHunting(visitor, finished, stop) {
  while (!stop.aborted) {
    const { location } = await visitor.post('/hunt/runs', { difficulty: 'easy' });
    for (const command of ['take all', 'go home', 'yes']) {
      expect((await visitor.post(`${location}/commands`, { command }, HTMX)).status).toBe(200);
    }
    finished.push(location.split('/').at(-1));
  }
}

test('a backup taken under load is one private file, and restores whole', async () => {
  const busy = { DATA_DIR: scratchFolder(), RATE_LIMIT: 'off' };
  const origin = await runCurfew([], busy).origin();
  const visitors = Array.from({ length: 4 }, () => createVisitor(origin));
  const finished = [];
  const stop = new AbortController();
  const load = Promise.all(visitors.map((visitor) => keepHunting(visitor, finished, stop.signal)));
  await vi.waitUntil(() => finished.length >= 12, { timeout: 60_000 });

  const shelf = scratchFolder();
  const backup = join(shelf, 'Zoë’s "backup".sqlite');
  const acknowledged = [...finished];
  const backedUp = await runCurfew(['backup', backup], busy).ended;
  stop.abort();
  await load;
  expect(finished.length).toBeGreaterThan(acknowledged.length);
  expect(backedUp).toMatchObject({ code: 0, stderr: '' });
  for (const secret of readdirSync(busy.DATA_DIR).filter((name) => !name.startsWith('curfew.'))) {
    expect(backedUp.stdout).toContain(secret);
    expect(readFileSync(backup, 'latin1')).not.toContain(
      readFileSync(join(busy.DATA_DIR, secret), 'utf8').trim(),
    );
  }
  expect(statSync(backup).mode & 0o777).toBe(0o600);

  const DATA_DIR = join(scratchFolder(), 'new', 'data');
  expect(await runCurfew(['restore', backup], { DATA_DIR }).ended).toMatchObject({ code: 0 });
  expect(readdirSync(shelf)).toHaveLength(1);
  const rows = (sql) => rowsOf(databaseIn(DATA_DIR), sql);
  expect([rows('PRAGMA integrity_check'), rows('PRAGMA foreign_key_check')]).toEqual([['ok'], []]);
  const ended = rows('SELECT id FROM hunt_runs WHERE finished');
  const keys = rows('SELECT key FROM results').join();
  for (const id of [...acknowledged, ...ended]) expect(keys).toContain(id);
  expect(rows('SELECT max(value) FROM standings')).toEqual(rows('SELECT max(score) FROM results'));

  const returning = createVisitor(await runCurfew([], { DATA_DIR }).origin());
  for (const cookie of visitors[0].jar) returning.jar.set(...cookie);
  expect((await returning.get('/me')).$('#recent li, #recent tr').length).toBeGreaterThan(0);
});

test('a killed portal’s backup holds what was only in its log', async () => {
  const DATA_DIR = scratchFolder();
  const curfew = runCurfew([], { DATA_DIR });
  await createVisitor(await curfew.origin()).submit('/me', { name: 'Owl' });
  curfew.child.kill('SIGKILL');
  await curfew.ended;
  const backup = join(scratchFolder(), 'backup.sqlite');
  backUp(DATA_DIR, backup);
  expect(rowsOf(backup, 'SELECT name FROM players')).toEqual(['Owl']);
});

test.each([[['backup']], [['restore']], [['backup', 'my', 'file']]])(
  '%j ends in one line with an example',
  async (args) => expect(await refusal(args)).toContain(`curfew ${args[0]} arcade-backup.sqlite`),
);

test('with no database yet, it ends in one line and creates none', async () => {
  const DATA_DIR = scratchFolder();
  expect(await refusal(['backup', 'backup.sqlite'], { DATA_DIR })).toContain('Set DATA_DIR');
  expect(readdirSync(DATA_DIR)).toEqual([]);
});

test('a bad place is refused with advice, and nothing is written', async () => {
  const { dataDir } = await startPortal();
  const shelf = scratchFolder();
  const alias = join(scratchFolder(), 'alias');
  symlinkSync(dataDir, alias);
  writeFileSync(join(shelf, 'taken'), 'precious');
  const before = fingerprint(shelf);
  for (const [target, advice] of [
    [join(shelf, 'taken'), 'already exists. Name a new file'],
    [shelf, 'is a folder. Name a file in it'],
    [join(shelf, 'new/'), 'is a folder. Name a file in it'],
    [join(shelf, 'missing/backup'), 'Create it'],
    [join(shelf, 'taken/backup'), 'that they can write to'],
    [databaseIn(dataDir), 'live database'],
    [`${databaseIn(alias)}-journal`, 'live database'],
  ]) {
    expect(() => backUp(dataDir, target)).toThrow(advice);
  }
  expect(fingerprint(shelf)).toEqual(before);
});

test.each(UNFIT)('%s is not backed up', (_, write, reason) => {
  const dataDir = scratchFolder();
  write(databaseIn(dataDir));
  const before = fingerprint(dataDir);
  expect(() => backUp(dataDir, join(dataDir, 'backup.sqlite'))).toThrow(reason);
  expect(fingerprint(dataDir)).toEqual(before);
});

const dated = (year) => `curfew-${year}-10-31T040000.000Z.sqlite`;

function folderWith(names) {
  const folder = scratchFolder();
  for (const name of names) writeFileSync(join(folder, name), 'precious');
  return folder;
}

test.each([
  [1, []],
  [3, [dated(2002), dated(2003), `${dated(2004)}.0badf00d.partial`]],
])('--keep %i deletes older dated backups, and nothing else', async (count, kept) => {
  const { dataDir } = await startPortal();
  const spared = [dated(2999), `${dated(2000)}.gz`, `my-${dated(2000)}`, '2000-10-31.sqlite'];
  const interrupted = [2000, 2004].map((year) => `${dated(year)}.0badf00d.partial`);
  const before = [...spared, ...interrupted, dated(2001), dated(2002), dated(2003)];
  const shelf = folderWith(before);

  const args = ['backup', '--keep', String(count), shelf];
  expect(await runCurfew(args, { DATA_DIR: dataDir }).ended).toMatchObject({ code: 0, stderr: '' });
  const made = readdirSync(shelf).find((name) => !before.includes(name));
  expect(readdirSync(shelf).sort()).toEqual([...spared, ...kept, made].sort());
  expect(rowsOf(join(shelf, made), 'PRAGMA integrity_check')).toEqual(['ok']);

  backUpAndPrune(dataDir, shelf, 1);
  expect(readdirSync(shelf)).not.toContain(made);
});

test('a dated backup that fails deletes nothing', () => {
  const shelf = folderWith([dated(2001), dated(2002)]);
  expect(() => backUpAndPrune(scratchFolder(), shelf, 1)).toThrow('no database');
  expect(readdirSync(shelf)).toHaveLength(2);
});

test.each([
  ['backup --keep 0 shelf', 'curfew backup --keep 14 backups'],
  ['backup shelf --keep', 'curfew backup --keep 14 backups'],
  ['backup --keep 14', 'curfew backup --keep 14 backups'],
  ['restore --keep 14 shelf', '"--keep=14" is not known here'],
])('%s is refused', async (line, advice) => {
  expect(await refusal(line.split(' '))).toContain(advice);
});
