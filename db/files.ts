import { randomBytes } from 'node:crypto';
import { closeSync, existsSync, fsyncSync, openSync, readSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';

/** "CRFW" in ASCII. It marks the file as ours. */
export const APPLICATION_ID = 0x43_52_46_57;

/** The fields of a database's header: https://sqlite.org/fileformat.html#the_database_header */
const HEADER = { bytes: 100, magic: 'SQLite format 3\0', versionAt: 60, applicationIdAt: 68 };

/** `nothing` is a missing or empty file, which SQLite treats as a new database. */
export type Contents = 'nothing' | 'ours' | 'newer' | 'foreign' | 'not-sqlite';

/**
 * What a file holds, found without changing it. The header is read by hand because SQLite, on
 * opening another program's database, would recover its journal or leave side files by it.
 * Call this before connecting: closing any handle on a file drops the process's locks on it.
 */
export function identify(file: string, newestVersion: number): Contents {
  if (!existsSync(file)) return 'nothing';
  const header = Buffer.alloc(HEADER.bytes);
  const handle = openSync(file, 'r');
  try {
    if (readSync(handle, header) === 0) return 'nothing';
  } finally {
    closeSync(handle);
  }
  if (!header.toString('latin1').startsWith(HEADER.magic)) return 'not-sqlite';
  if (header.readInt32BE(HEADER.applicationIdAt) !== APPLICATION_ID) return 'foreign';
  if (header.readInt32BE(HEADER.versionAt) > newestVersion) return 'newer';
  // A newer release that was killed may have left its migration in the log alone.
  return hasLog(file) && loggedVersion(file) > newestVersion ? 'newer' : 'ours';
}

/** Reads a database, whether or not a portal has it open, and leaves its files as they were. */
export function reading<Value>(file: string, read: (db: Database.Database) => Value): Value {
  // On closing, a writer folds in a log that it found, and a reader leaves behind one that it made.
  const db = new Database(file, { fileMustExist: true, readonly: hasLog(file) });
  try {
    return read(db);
  } finally {
    db.close();
  }
}

/** Whether every page, index and constraint checks out. */
export function isSound(file: string): boolean {
  try {
    return reading(file, (db) => db.pragma('integrity_check(1)', { simple: true })) === 'ok';
  } catch (error) {
    if (isDamage(error)) return false;
    throw error;
  }
}

export function isDamage(error: unknown): boolean {
  return error instanceof Database.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);
}

function isBusy(error: unknown): boolean {
  return error instanceof Database.SqliteError && error.code.startsWith('SQLITE_BUSY');
}

export function versionOf(db: Database.Database): number {
  return db.pragma('user_version', { simple: true }) as number;
}

function loggedVersion(file: string): number {
  try {
    return reading(file, versionOf);
  } catch (error) {
    // A damaged database is still ours, and a restore must be able to replace it.
    if (isDamage(error)) return 0;
    throw error;
  }
}

function hasLog(file: string): boolean {
  return existsSync(`${file}-wal`);
}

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
  return datedName(dirname(file), label);
}

/** Names with one label sort by age. */
export function datedName(folder: string, label: string): string {
  return join(folder, `${label}-${new Date().toISOString().replaceAll(':', '')}.sqlite`);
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

export interface Lock {
  release(): void;
}

/**
 * Locks an empty file, or returns undefined if someone else has. Node has no file locks, so this
 * borrows SQLite's, which the operating system releases however the process ends.
 */
export function tryLock(file: string): Lock | undefined {
  const db = new Database(file, { timeout: 0 });
  try {
    db.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return { release: () => void db.close() };
  } catch (error) {
    db.close();
    if (isBusy(error)) return undefined;
    throw error;
  }
}
