import { randomBytes } from 'node:crypto';
import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { isBusy, isDamage } from './inspection.ts';

const OWNER_ONLY = 0o600;
const SIDE_FILES = ['-wal', '-shm', '-journal'];

/**
 * Writes the database as of one moment to a new, self-contained file, without holding up writers.
 * The file gets its name only once it is whole and on the disk.
 */
export function writeCopy(db: Database.Database, target: string): void {
  const partial = `${target}.${randomBytes(4).toString('hex')}.partial`;
  const handle = openSync(partial, 'wx', OWNER_ONLY);
  try {
    // Unlike SQLite's backup API, this does not start again each time that the portal writes.
    db.prepare('VACUUM INTO ?').run(partial);
    fsyncSync(handle);
    if (existsSync(target)) throw new Error('another file has taken that name');
    renameSync(partial, target);
  } finally {
    closeSync(handle);
    for (const file of filesOf(partial)) rmSync(file, { force: true });
  }
}

/** A name beside the database, such as `before-upgrade-2026-10-31T200000.000Z.sqlite`. */
export function nameBeside(file: string, label: string): string {
  return join(dirname(file), `${label}-${new Date().toISOString().replaceAll(':', '')}.sqlite`);
}

/** Folds the log into the main file. False if another program has the database open. */
export function makeSelfContained(file: string): boolean {
  const db = new Database(file, { fileMustExist: true, timeout: 0 });
  try {
    db.pragma('journal_mode = DELETE');
  } catch (error) {
    if (isBusy(error)) return false;
    if (!isDamage(error)) throw error;
  } finally {
    db.close();
  }
  return true;
}

/** Renames a database with its side files, which would corrupt any other that took its name. */
export function moveDatabase(file: string, target: string): void {
  for (const suffix of ['', ...SIDE_FILES]) {
    if (existsSync(file + suffix)) renameSync(file + suffix, target + suffix);
  }
}

/** A database's own file, and those that SQLite may keep beside it. */
export function filesOf(file: string): string[] {
  return [file, ...SIDE_FILES.map((suffix) => file + suffix)];
}
