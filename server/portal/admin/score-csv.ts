import { setTimeout as sleep } from 'node:timers/promises';
import { type Options, stringify } from 'csv-stringify/sync';
import type { ScoreSheet, SheetRow } from '../../../db/portal/score-sheets.ts';

export const ROWS_PER_BATCH = 100;
/** An export that never rested would hold a core, and a tick would wait for its time slice to end. */
const REST_MS = 1;

// `escape_formulas` reads only a field's first character. A spreadsheet may also trim what precedes
// a sign, and where lists are written with semicolons it starts a cell at each one, quoted or not.
const BEFORE_FORMULA =
  /(?<=^|[;\t\r\n])(?=[\s"\p{Default_Ignorable_Code_Point}]*[=+\-@＝＋－＠])/gu;

export const CSV_FORMAT: Options = {
  record_delimiter: 'windows',
  quoted_match: /[;\t\r\n]/,
  escape_formulas: true,
  cast: { string: (text) => text.replace(BEFORE_FORMULA, "'") },
};

/** A sheet as CSV. Each batch is read only when it is wanted, and after a rest. */
export async function* csvOf({ columns, rowsAfter }: ScoreSheet): AsyncGenerator<string> {
  yield stringify([columns], { ...CSV_FORMAT, bom: true });
  let rows = rowsAfter(undefined, ROWS_PER_BATCH);
  while (rows.length > 0) {
    yield stringify(rows.map(withIsoTime), { ...CSV_FORMAT, columns });
    await sleep(REST_MS);
    rows = rowsAfter(rows.at(-1), ROWS_PER_BATCH);
  }
}

function withIsoTime(row: SheetRow): object {
  return { ...row, finished_at: new Date(row.finished_at).toISOString() };
}
