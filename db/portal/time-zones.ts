import type { Database } from 'better-sqlite3';

interface ZoneChange {
  since: number;
  zone: string;
}

export interface TimeZoneStore {
  /** Oldest first. */
  changes(): ZoneChange[];
  /** Does nothing if it is the present zone. Where nothing has been played, it always was. */
  moveTo(zone: string, now: number): void;
}

export function timeZoneStore(db: Database): TimeZoneStore {
  const all = db.prepare<[], ZoneChange>(
    'SELECT since_at AS since, zone FROM time_zones ORDER BY id',
  );
  const anyPlay = db.prepare('SELECT 1 FROM results UNION ALL SELECT 1 FROM daily_attempts');
  const clear = db.prepare('DELETE FROM time_zones');
  const add = db.prepare('INSERT INTO time_zones (since_at, zone) VALUES (?, ?)');

  return {
    changes: () => all.all(),
    moveTo: db.transaction((zone: string, now: number) => {
      if (zone === (all.all().at(-1)?.zone ?? 'UTC')) return;
      const isPlayedIn = anyPlay.get() !== undefined;
      if (!isPlayedIn) clear.run();
      add.run(isPlayedIn ? now : 0, zone);
    }),
  };
}
