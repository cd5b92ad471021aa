import type { Seat } from '../../../../arena/protocol/arena-game.ts';
import { type Row, seatBit } from './format.ts';

/** Whose knowledge a replay shows: one player's, or everything. */
export type Eyes = Seat | 'lit';

export function isShown(eyes: Eyes, { shownTo }: Pick<Row<'events'>, 'shownTo'>): boolean {
  return eyes === 'lit' || (shownTo & seatBit(eyes)) !== 0;
}
