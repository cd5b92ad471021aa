import type { HuntRunRow } from '../../../db/hunt-runs.ts';
import { readRun } from '../../games/hunt/index.ts';
import type { Sitting } from './sitting.ts';

type SittingColumns = Pick<HuntRunRow, 'state' | 'receipts' | 'watcher' | 'unwatched'>;

export function columnsOf({ run, receipts, watcher, unwatched }: Sitting): SittingColumns {
  return {
    watcher,
    unwatched: Number(unwatched),
    receipts: JSON.stringify(receipts),
    // The rules need only the last reply, to number the next. So a long run stays as small as a new one.
    state: JSON.stringify({ ...run, transcript: run.transcript.slice(-1) }),
  };
}

export function sittingOf({ state, receipts, watcher, unwatched }: SittingColumns): Sitting {
  return {
    run: readRun(JSON.parse(state)),
    receipts: JSON.parse(receipts),
    watcher,
    unwatched: Boolean(unwatched),
  };
}
