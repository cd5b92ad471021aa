import type { Database } from 'better-sqlite3';

export interface IdleGuestStore {
  /**
   * Looks at the next `count` players above an id, and picks out the guests from before a time who
   * have stored nothing. `lastId` is null once there is nobody left to look at.
   */
  among(afterId: number, count: number, before: number): { ids: number[]; lastId: number | null };
}

export function idleGuestStore(db: Database): IdleGuestStore {
  // Read from the schema, so that a new table protects its players without being listed here.
  const ownsNothing = db
    .prepare<[], { owned: string; owner: string }>(
      `SELECT tables.name AS owned, keys."from" AS owner
       FROM sqlite_schema AS tables, pragma_foreign_key_list(tables.name) AS keys
       WHERE tables.type = 'table' AND keys."table" = 'players' AND tables.name <> 'sessions'`,
    )
    .all()
    .map(({ owned, owner }) => `NOT EXISTS (SELECT 1 FROM ${owned} WHERE ${owner} = players.id)`)
    .join(' AND ');
  const next = db.prepare<[number, number, number], { id: number; isIdle: number }>(
    `SELECT id, username IS NULL AND created_at < ? AND ${ownsNothing} AS isIdle
     FROM players WHERE id > ? ORDER BY id LIMIT ?`,
  );

  return {
    among(afterId, count, before) {
      const rows = next.all(before, afterId, count);
      const ids = rows.filter(({ isIdle }) => isIdle).map(({ id }) => id);
      return { ids, lastId: rows.at(-1)?.id ?? null };
    },
  };
}
