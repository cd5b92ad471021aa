import { optional, wholeNumber } from '../../../http/fields.ts';

export const PAGE_SIZE = 25;
export const NEWEST = Number.MAX_SAFE_INTEGER;

/** A page starts below an id, so it costs the same at any depth and new rows do not shift it. */
export const beforeField = optional(wholeNumber('The place in the list', 1, NEWEST));

/** Give it one row more than a page, by which it knows that there is another. */
export function pageOf<Row extends { id: number }>(
  rows: Row[],
): { rows: Row[]; olderThan: number | undefined } {
  const shown = rows.slice(0, PAGE_SIZE);
  return { rows: shown, olderThan: rows.length > PAGE_SIZE ? shown.at(-1)?.id : undefined };
}
