import type { Tracks } from '../../../kit/tape.ts';
import { COLUMNS, type Row, TRACKS, type Track } from './format.ts';

/** A track that was added after a replay was made has no rows in it. */
export function rowsOf<Name extends Track>(frame: Tracks, track: Name): Row<Name>[] {
  const numbers = frame[TRACKS.indexOf(track)] ?? [];
  const columns: readonly string[] = COLUMNS[track];
  return Array.from({ length: numbers.length / columns.length }, (_, row) => {
    const cells = columns.map((column, at) => [column, numbers[row * columns.length + at]]);
    return Object.fromEntries(cells) as Row<Name>;
  });
}

export function rowOf<Name extends Track>(frame: Tracks, track: Name, index = 0): Row<Name> {
  const row = rowsOf(frame, track)[index];
  if (!row) throw new RangeError(`The frame's ${track} has no row ${index}`);
  return row;
}
