import type { Database } from 'better-sqlite3';
import { isDamage, reading } from '../files.ts';

export interface SecretStore {
  /** The stored secret. The first call stores what `create` returns. */
  keep(name: string, create: () => string): string;
}

const FIND = 'SELECT value FROM secrets WHERE name = ?';

export function secretStore(db: Database): SecretStore {
  const find = db.prepare<[string], string>(FIND).pluck();
  const add = db.prepare('INSERT INTO secrets (name, value) VALUES (?, ?)');
  return {
    keep(name, create) {
      const known = find.get(name);
      if (known !== undefined) return known;
      const value = create();
      add.run(name, value);
      return value;
    },
  };
}

/** From a database that no portal has open, which may be damaged or older than the table. */
export function secretIn(file: string, name: string): string | undefined {
  try {
    return reading(file, (db) => {
      const hasTable = db.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'secrets'").get();
      return hasTable ? db.prepare<[string], string>(FIND).pluck().get(name) : undefined;
    });
  } catch (error) {
    if (isDamage(error)) return undefined;
    throw error;
  }
}
