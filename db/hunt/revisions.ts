import type { Database } from 'better-sqlite3';

/** House documents, by their hash. They hold every answer, so no export includes them. */
export interface HuntRevisionStore {
  documentOf(id: string): string | undefined;
  /** Also pins to it the runs and saves that were stored before there were revisions. */
  add(id: string, document: string): void;
  /** Those that no run or save is pinned to. */
  unusedIds(): string[];
  remove(id: string): void;
}

export function huntRevisionStore(db: Database): HuntRevisionStore {
  const documentOf = db
    .prepare<[string], string>('SELECT document FROM hunt_revisions WHERE id = ?')
    .pluck();
  const insert = db.prepare(
    `INSERT INTO hunt_revisions (id, document) VALUES (?, ?)
     ON CONFLICT DO UPDATE SET document = excluded.document`,
  );
  const pinRuns = db.prepare('UPDATE hunt_runs SET revision = ? WHERE revision IS NULL');
  const pinSaves = db.prepare('UPDATE hunt_saves SET revision = ? WHERE revision IS NULL');
  const unusedIds = db
    .prepare<[], string>(
      `SELECT id FROM hunt_revisions AS house
       WHERE NOT EXISTS (SELECT 1 FROM hunt_runs WHERE revision = house.id)
         AND NOT EXISTS (SELECT 1 FROM hunt_saves WHERE revision = house.id)`,
    )
    .pluck();
  const remove = db.prepare('DELETE FROM hunt_revisions WHERE id = ?');

  return {
    documentOf: (id) => documentOf.get(id),
    add: db.transaction((id: string, document: string) => {
      insert.run(id, document);
      pinRuns.run(id);
      pinSaves.run(id);
    }),
    unusedIds: () => unusedIds.all(),
    remove: (id) => void remove.run(id),
  };
}
