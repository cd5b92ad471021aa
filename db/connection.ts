import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { faultOf } from './faults.ts';
import { APPLICATION_ID, nameBeside, versionOf, writeCopy } from './files.ts';

/** Releases up to this schema left deleted text in the file's free pages. */
const LAST_SCHEMA_WITHOUT_SECURE_DELETE = 13;

/** Opens the database, creating or upgrading it if need be. */
export function connect(file: string, migrationsDir: string): Database.Database {
  const db = new Database(file);
  try {
    // What is deleted is overwritten, and does not linger in the file's free space.
    db.pragma('secure_delete = ON');
    migrate(db, migrationsDir);
    db.pragma('journal_mode = WAL');
    // A commit is on the disk before it returns, so a power cut undoes nothing that was answered.
    db.pragma('synchronous = FULL');
    db.pragma('foreign_keys = ON');
    // Or what a nested transaction may have to undo, such as a match's results, goes through a file.
    db.pragma('temp_store = MEMORY');
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** In order. A database's version is the number of these that it has had. */
export function migrationsIn(migrationsDir: string): string[] {
  return readdirSync(migrationsDir)
    .filter((file) => file.endsWith('.sql'))
    .sort();
}

/** Backs the database up, then applies the files that it has not had yet, all or nothing. */
export function migrate(db: Database.Database, migrationsDir: string): void {
  const files = migrationsIn(migrationsDir);
  const version = versionOf(db);
  if (version >= files.length) return;

  const backup = version > 0 ? backUp(db) : undefined;
  // With keys on, dropping a table to rebuild it would delete every row that cascades from it.
  db.pragma('foreign_keys = OFF');
  try {
    db.transaction(() => {
      // sqlite3 leaves keys off, so an admin's DELETE may have left orphans. Those may stay.
      const orphans = orphansIn(db);
      for (const file of files.slice(version)) apply(db, migrationsDir, file);
      if (orphansIn(db) > orphans) {
        throw new MigrationError('the check of foreign keys', new Error('rows lost their parent'));
      }
      db.pragma(`application_id = ${APPLICATION_ID}`);
      db.pragma(`user_version = ${files.length}`);
    }).immediate();
  } catch (error) {
    // Nothing changed, and a supervisor that keeps restarting must not fill the disk with copies.
    if (backup) rmSync(backup);
    throw error;
  } finally {
    db.pragma('foreign_keys = ON');
  }
  if (version > 0 && version <= LAST_SCHEMA_WITHOUT_SECURE_DELETE) clearFreePages(db);
}

/** Rebuilds the file from its live rows alone. */
function clearFreePages(db: Database.Database): void {
  try {
    db.exec('VACUUM');
    db.pragma('wal_checkpoint(TRUNCATE)');
  } catch (error) {
    // The upgrade is done and the database is whole, so a lack of room must not stop the start.
    if (!faultOf(error)) throw error;
  }
}

function orphansIn(db: Database.Database): number {
  return db.prepare('SELECT count(*) FROM pragma_foreign_key_check').pluck().get() as number;
}

function backUp(db: Database.Database): string {
  const backup = nameBeside(db.name, 'before-upgrade');
  try {
    writeCopy(db, backup);
    return backup;
  } catch (cause) {
    throw new MigrationError('the backup that comes first', cause);
  }
}

function apply(db: Database.Database, migrationsDir: string, file: string): void {
  try {
    db.exec(readFileSync(join(migrationsDir, file), 'utf8'));
  } catch (cause) {
    throw new MigrationError(file, cause);
  }
}

export class MigrationError extends Error {
  constructor(step: string, cause: unknown) {
    super(`${step} failed: ${(cause as Error).message}`, { cause });
  }
}
