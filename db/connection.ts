import Database from 'better-sqlite3';
import { migrate } from './migrator.ts';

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
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Commits without waiting for the disk. The next ordinary commit takes this one there with it. */
export function withoutSync<Value>(db: Database.Database, work: () => Value): Value {
  if (db.inTransaction) return work();
  db.pragma('synchronous = NORMAL');
  try {
    return work();
  } finally {
    db.pragma('synchronous = FULL');
  }
}
