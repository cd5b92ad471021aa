import type { Database } from 'better-sqlite3';

/** What only the release that wrote it, or another of the same `version`, can read. */
export interface Versioned {
  version: number;
  bytes: Uint8Array;
}

export interface CheckpointStore {
  /** Every match that has anything here. */
  ids(): string[];
  snapshotOf(id: string): Versioned | undefined;
  putSnapshot(id: string, snapshot: Versioned): void;
  /** In order. */
  tapeOf(id: string): Uint8Array[];
  addTape(id: string, start: number, bytes: Uint8Array): void;
  endingOf(id: string): Versioned | undefined;
  /** The first ending of a match stands. */
  addEnding(id: string, ending: Versioned): void;
  remove(id: string): void;
}

export function checkpointStore(db: Database): CheckpointStore {
  const ids = db
    .prepare<[], string>(
      'SELECT match_id FROM match_checkpoints UNION SELECT match_id FROM match_endings',
    )
    .pluck();
  const snapshotOf = db.prepare<[string], Versioned>(
    'SELECT version, snapshot AS bytes FROM match_checkpoints WHERE match_id = ?',
  );
  const putSnapshot = db.prepare(
    `INSERT INTO match_checkpoints VALUES (?, ?, ?)
     ON CONFLICT (match_id) DO UPDATE SET version = excluded.version, snapshot = excluded.snapshot`,
  );
  const tapeOf = db
    .prepare<[string], Buffer>('SELECT bytes FROM match_tapes WHERE match_id = ? ORDER BY start')
    .pluck();
  const addTape = db.prepare('INSERT INTO match_tapes VALUES (?, ?, ?)');
  const endingOf = db.prepare<[string], Versioned>(
    'SELECT version, ending AS bytes FROM match_endings WHERE match_id = ?',
  );
  const addEnding = db.prepare('INSERT OR IGNORE INTO match_endings VALUES (?, ?, ?)');
  const removals = [
    db.prepare('DELETE FROM match_checkpoints WHERE match_id = ?'),
    db.prepare('DELETE FROM match_tapes WHERE match_id = ?'),
    db.prepare('DELETE FROM match_endings WHERE match_id = ?'),
  ];

  return {
    ids: () => ids.all(),
    snapshotOf: (id) => snapshotOf.get(id),
    putSnapshot: (id, { version, bytes }) => void putSnapshot.run(id, version, bytes),
    tapeOf: (id) => tapeOf.all(id),
    addTape: (id, start, bytes) => void addTape.run(id, start, bytes),
    endingOf: (id) => endingOf.get(id),
    addEnding: (id, { version, bytes }) => void addEnding.run(id, version, bytes),
    remove(id) {
      for (const removal of removals) removal.run(id);
    },
  };
}
