import { execFileSync } from 'node:child_process';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { runCurfew } from './process.ts';
import { createVisitor } from './visitor.ts';

/** Holds the write lock, as an open transaction in sqlite3 would. Call the result to let go. */
export function lockDatabase({ dataDir }) {
  const db = new Database(join(dataDir, 'curfew.sqlite')).exec('BEGIN IMMEDIATE');
  const unlock = () => void db.close();
  onTestFinished(unlock);
  return unlock;
}

/** Restarts one of `startPortal`'s as SIGKILL would: whatever it stores as it stops is lost. */
export async function crash(portal, awayMs = 0) {
  const file = join(portal.dataDir, 'curfew.sqlite');
  portal.query('VACUUM INTO ?', `${file}.crashed`);
  await portal.restart(() => {
    renameSync(`${file}.crashed`, file);
    portal.clock.advance(awayMs);
  });
}

/** Fails that one process's writes past `room` bytes of any file. The result mends it. Needs Linux. */
export function starveOfDisk({ child }, room = 0) {
  const limit = (bytes) => execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${bytes}:`]);
  limit(room);
  return () => limit('unlimited');
}

/** The real process, in the shape of `startPortal`'s portal. */
export async function realPortal(dataDir, env = {}, options = {}) {
  const curfew = runCurfew([], { DATA_DIR: dataDir, RATE_LIMIT: 'off', ...env }, options);
  const origin = await curfew.origin();
  return {
    ...curfew,
    dataDir,
    /** A new visitor, or the return of one who knew an earlier process. */
    visitor(known) {
      const visitor = createVisitor(origin);
      for (const [name, value] of known?.jar ?? []) visitor.jar.set(name, value);
      return visitor;
    },
    query(sql, ...parameters) {
      const db = new Database(join(dataDir, 'curfew.sqlite'), { readonly: true });
      try {
        return db.prepare(sql).all(...parameters);
      } finally {
        db.close();
      }
    },
  };
}
