import Database from 'better-sqlite3';
import { migrate } from './migrator.ts';

export function connect(file: string, migrationsDir: string): Database.Database {
  const db = new Database(file);
  try {
    migrate(db, migrationsDir);
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = NORMAL');
    db.pragma('foreign_keys = ON');
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}
