import type { Database } from 'better-sqlite3';

/** Only today's is needed. The rest allow for a host's clock that is put back. */
const DAYS_KEPT = 7;

/** The house and costume of each daily challenge, kept from its first try so that nothing can change them. */
export interface HuntDailyStore {
  /** The document is gzipped, and null for a day that was played in the Radley House. */
  find(day: string): { document: Buffer | null; costume: string } | undefined;
  /** It does nothing if the day has its house. */
  add(day: string, document: Buffer, costume: string): void;
}

export function huntDailyStore(db: Database): HuntDailyStore {
  const find = db.prepare<[string], { document: Buffer | null; costume: string }>(
    'SELECT document, costume FROM hunt_dailies WHERE day = ?',
  );
  const insert = db.prepare(
    'INSERT INTO hunt_dailies (day, document, costume) VALUES (?, ?, ?) ON CONFLICT DO NOTHING',
  );
  const removeOld = db.prepare(
    `DELETE FROM hunt_dailies WHERE day < date(?, '-${DAYS_KEPT} days')`,
  );

  return {
    find: (day) => find.get(day),
    add(day, document, costume) {
      if (insert.run(day, document, costume).changes > 0) removeOld.run(day);
    },
  };
}
