import type { Database } from 'better-sqlite3';

/** A name as people search for it: without case, accents, curled quotes or stray spaces. */
export function foldName(text: string): string {
  return text
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[\u0300-\u036f\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Players looked at in one query. */
const STRETCH = 500;

export interface NameSearch {
  /** The ids above `after` whose names hold the folded `text`, and where to go on from. */
  stretch(text: string, after: number): { ids: number[]; end: number | undefined };
}

/** Also gives SQL the function `fold_name`. */
export function nameSearch(db: Database): NameSearch {
  db.function('fold_name', { deterministic: true }, foldName);
  const findEnd = db
    .prepare<[number], number>(
      `SELECT id FROM players WHERE id > ? ORDER BY id LIMIT 1 OFFSET ${STRETCH - 1}`,
    )
    .pluck();
  const findIds = db
    .prepare<[number, number, string], number>(
      'SELECT id FROM players WHERE id > ? AND id <= ? AND instr(fold_name(name), ?)',
    )
    .pluck();

  return {
    stretch(text, after) {
      const end = findEnd.get(after);
      return { ids: findIds.all(after, end ?? Number.MAX_SAFE_INTEGER, text), end };
    },
  };
}
