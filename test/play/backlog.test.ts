import Database from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { writeControl } from '../../db/faults.ts';
import { Backlog, RETRY_MS } from '../../server/play/faults/backlog.ts';
import { MAX_WAITING_BYTES } from '../../server/play/faults/write-queue.ts';
import { manualClock } from '../support/clock.ts';

const THIRD = Buffer.alloc(MAX_WAITING_BYTES / 3 - 10_000);

/** A backlog in front of a database that may not grow. */
function full() {
  const db = new Database(':memory:').exec('CREATE TABLE notes (name TEXT UNIQUE, filler)');
  db.pragma('max_page_count = 1');
  const insert = db.prepare('INSERT INTO notes VALUES (?, zeroblob(9000))');
  const clock = manualClock();
  const error = vi.fn();
  const backlog = new Backlog(writeControl(db), clock, { error });
  const makeRoom = () => db.pragma('max_page_count = 1000');
  return {
    backlog,
    clock,
    makeRoom,
    write: (name, more) => backlog.write({ key: name, name, run: () => insert.run(name), ...more }),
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

test('closing stores what it can, and names what it cannot', () => {
  const [mended, broken] = [full(), full()];
  for (const { write } of [mended, broken]) write('a');
  mended.makeRoom();
  for (const { backlog } of [mended, broken]) backlog.close();
  expect([mended.stored(), mended.lost()]).toEqual([['a'], []]);
  expect(broken.lost()).toEqual(['Lost a: the portal stopped during a fault']);
});
