import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeControl } from '../../db/faults.ts';
import { Backlog, RETRY_MS } from '../../server/portal/faults/backlog.ts';
import { Reserve, reserveIn } from '../../server/portal/faults/reserve.ts';
import { MAX_WAITING_BYTES } from '../../server/portal/faults/write-queue.ts';
import { manualClock } from '../support/clock.ts';
import { scratchFolder } from '../support/portal.ts';

const THIRD = Buffer.alloc(MAX_WAITING_BYTES / 3 - 10_000);

/** A backlog in front of a database that may not grow. */
function full() {
  const folder = scratchFolder();
  const db = new Database(join(folder, 'notes.sqlite'));
  onTestFinished(() => void db.close());
  db.exec('CREATE TABLE notes (name TEXT UNIQUE, filler)');
  db.pragma('max_page_count = 1');
  const insert = db.prepare('INSERT INTO notes VALUES (?, zeroblob(9000))');
  const clock = manualClock();
  const error = vi.fn();
  function start() {
    const backlog = new Backlog(writeControl(db), new Reserve(folder), clock, { error });
    const notes = backlog.register('note', ({ name }) => insert.run(name));
    backlog.open();
    return { backlog, notes };
  }
  const { backlog, notes } = start();
  const makeRoom = () => db.pragma('max_page_count = 1000');
  return {
    backlog,
    clock,
    makeRoom,
    start,
    reserveFile: reserveIn(folder),
    write: (name, { data, ...more } = {}) =>
      notes.write({ key: name, name, payload: { name, data }, ...more }),
    lost: () => error.mock.calls.flat().filter((line) => /^Lost/.test(line)),
    stored: () => db.prepare('SELECT name FROM notes ORDER BY rowid').pluck().all(),
    mend() {
      makeRoom();
      clock.advance(RETRY_MS + 50);
    },
  };
}

test('writes wait as long as it takes, in order, and a newer one replaces its like', () => {
  const { backlog, clock, write, mend, stored, lost } = full();
  write('a');
  write('b');
  write('newer a', { key: 'a' });
  clock.advance(60 * RETRY_MS);
  expect(() => backlog.requireClear()).toThrow('disk is full');
  mend();
  backlog.requireClear();
  expect([stored(), lost()]).toEqual([['newer a', 'b'], []]);
});

test('at its limit it gives up replays, then the newest, and names each', () => {
  const { write, mend, stored, lost } = full();
  write('a', { data: THIRD });
  write('replay', { data: THIRD, isExpendable: true });
  for (const name of ['b', 'c', 'd']) write(name, { data: THIRD });
  mend();
  expect(stored()).toEqual(['a', 'b', 'c']);
  expect(lost()).toEqual(['Lost replay: too much is waiting', 'Lost d: too much is waiting']);
});

test('a write that can never succeed holds up no other', () => {
  const { write, mend, stored, lost } = full();
  write('a');
  write('a', { key: 'again' });
  write('b');
  mend();
  expect([stored(), lost()]).toEqual([['a', 'b'], ['Lost a: the database refused it']]);
});

test('closing stores what it can', () => {
  const { backlog, write, makeRoom, stored, lost } = full();
  write('a');
  makeRoom();
  backlog.close();
  expect([stored(), lost()]).toEqual([['a'], []]);
});

test('a full queue outlasts two stops, arrives once, and leaves no trace in the reserve', () => {
  const { backlog, write, start, makeRoom, stored, lost, reserveFile } = full();
  for (const name of ['first', 'second', 'third']) write(name, { data: THIRD });
  backlog.close();
  const stillFull = start().backlog;
  expect(() => stillFull.requireClear()).toThrow('disk is full');
  stillFull.close();
  makeRoom();
  start().backlog.close();
  start().backlog.close();
  expect([stored(), lost()]).toEqual([['first', 'second', 'third'], []]);
  expect(readFileSync(reserveFile).includes('first')).toBe(false);
});

test('a damaged reserve is reported once, and does not stop the start', () => {
  const { backlog, write, start, makeRoom, stored, lost, reserveFile } = full();
  write('apple');
  backlog.close();
  const damaged = readFileSync(reserveFile);
  damaged.write('A', damaged.lastIndexOf('apple'));
  writeFileSync(reserveFile, damaged);
  makeRoom();
  start().backlog.close();
  start().backlog.requireClear();
  expect(stored()).toEqual([]);
  expect(lost()).toEqual(['Lost what was waiting at the last stop: it cannot be read']);
});
