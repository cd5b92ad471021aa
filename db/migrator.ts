import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';

/** "CRFW" in ASCII. It marks the file as ours. */
const APPLICATION_ID = 0x43_52_46_57;

/** Applies, all or nothing, the numbered files that the database has not had yet. */
export function migrate(db: Database, migrationsDir: string): void {
  const files = readdirSync(migrationsDir)
    .filter((file) => file.endsWith('.sql'))
    .sort();
  const version = db.pragma('user_version', { simple: true }) as number;
  const isOurs = db.pragma('application_id', { simple: true }) === APPLICATION_ID;
  const isBlank = db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
  if (!isOurs && !isBlank) throw new Error('the database there belongs to another program');
  if (version > files.length) throw new Error('the database there is from a newer release');
  if (version === files.length) return;

  db.transaction(() => {
    for (const file of files.slice(version)) {
      db.exec(readFileSync(join(migrationsDir, file), 'utf8'));
    }
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${files.length}`);
  })();
}
