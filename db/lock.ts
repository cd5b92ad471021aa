import Database from 'better-sqlite3';
import { isBusy } from './inspection.ts';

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
