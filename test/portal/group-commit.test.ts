import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { GroupCommit } from '../../db/group-commit.ts';
import { openStorage } from '../../db/storage.ts';
import { paths } from '../../server/platform/paths.ts';

function setUp() {
  const folder = mkdtempSync(join(tmpdir(), 'curfew-'));
  const storage = openStorage(join(folder, 'test.db'), paths.migrations);
  const db = storage.open((db) => db);
  db.exec(`CREATE TABLE parents (id INTEGER PRIMARY KEY);
    CREATE TABLE notes (text TEXT, parent REFERENCES parents DEFERRABLE INITIALLY DEFERRED)`);
  const outsider = new Database(db.name);
  onTestFinished(() => {
    outsider.close();
    storage.close();
    rmSync(folder, { recursive: true });
  });
  const commits = new GroupCommit(storage);
  return {
    db,
    commits,
    outsider,
    committed: () => outsider.prepare('SELECT text FROM notes').pluck().all(),
    write: (text, more = () => {}) =>
      commits.run(() =>
        storage.transaction(() => {
          db.prepare('INSERT INTO notes (text) VALUES (?)').run(text);
          return more();
        }),
      ),
  };
}

const statusesOf = async (writes) => (await Promise.allSettled(writes)).map(({ status }) => status);

test('writes that arrive together share one commit, and none is answered before it', async () => {
  const { write, committed } = setUp();
  const seen = await Promise.all([write('a').then(committed), write('b', committed)]);
  expect(seen).toEqual([['a', 'b'], []]);
});

test.each([
  ['throws', (db) => db.exec('nonsense')],
  ['undoes the whole transaction', (db) => db.exec('ROLLBACK; nonsense')],
  ['makes the commit fail', (db) => db.exec("INSERT INTO notes VALUES ('orphan', 1)")],
])('beside a write that %s, the others are stored once', async (_, fail) => {
  const { db, write, committed } = setUp();
  const statuses = await statusesOf([write('a'), write('b', () => fail(db)), write('c')]);
  expect(statuses).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(committed()).toEqual(['a', 'c']);
});

test('while the database is locked, each is refused', async () => {
  const { write, outsider } = setUp();
  outsider.exec('BEGIN IMMEDIATE');
  expect(await statusesOf([write('a'), write('b')])).toEqual(['rejected', 'rejected']);
});

test('a crowd is stored in order, and a flush does not wait for the next turn', async () => {
  const { write, committed, commits } = setUp();
  const texts = Array.from({ length: 40 }, (_, at) => `note ${at}`);
  await Promise.all(texts.map((text) => write(text)));
  const last = write('last');
  commits.flush();
  expect(committed()).toEqual([...texts, 'last']);
  await last;
});
