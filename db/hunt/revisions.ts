import type { Database } from 'better-sqlite3';

/**
 * Gzipped house documents, by their hash. They hold every answer, so no export includes them.
 * The schema's triggers delete each one with the last run or save that uses it.
 */
export interface HuntRevisionStore {
  documentOf(id: string): Buffer | undefined;
  /** Call in the transaction that adds a run. It does nothing if the revision is already stored. */
  add(id: string, document: Buffer): void;
  /** Gives this revision to the runs and saves that were stored before there were revisions. */
  pinOlderRows(id: string, document: Buffer): void;
}

export function huntRevisionStore(db: Database): HuntRevisionStore {
  const documentOf = db
    .prepare<[string], Buffer>('SELECT document FROM hunt_revisions WHERE id = ?')
    .pluck();
  const insert = db.prepare(
    'INSERT INTO hunt_revisions (id, document) VALUES (?, ?) ON CONFLICT DO NOTHING',
  );
  const anyUnpinned = db.prepare(
    `SELECT 1 FROM hunt_runs WHERE revision IS NULL
     UNION ALL SELECT 1 FROM hunt_saves WHERE revision IS NULL`,
  );
  const pinRuns = db.prepare('UPDATE hunt_runs SET revision = ? WHERE revision IS NULL');
  const pinSaves = db.prepare('UPDATE hunt_saves SET revision = ? WHERE revision IS NULL');

  return {
    documentOf: (id) => documentOf.get(id),
    add: (id, document) => void insert.run(id, document),
    pinOlderRows: db.transaction((id: string, document: Buffer) => {
      if (!anyUnpinned.get()) return;
      insert.run(id, document);
      pinRuns.run(id);
      pinSaves.run(id);
    }),
  };
}
