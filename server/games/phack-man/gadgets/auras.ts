/** The two gadgets that do nothing themselves: the aliens ask after them. */
import { distance, type Point } from '../../kit/geometry.ts';
import type { State } from '../state.ts';
import { statsOf } from '../upgrades/stats.ts';
import { isAt } from './site.ts';

/** The share of its speed that an alien loses at a point: 0 away from any SnailDevice. */
export function slowAt({ floor, upgrades }: State, point: Point): number {
  const snails = floor.gadgets.filter(({ kind }) => kind === 'snailDevice');
  if (snails.length === 0) return 0;
  const { reachTiles, slowPercent } = statsOf('snailDevice', upgrades);
  return snails.some((snail) => distance(snail, point) <= reachTiles) ? slowPercent / 100 : 0;
}

export function isInhibited({ floor }: State, nest: Point): boolean {
  return floor.gadgets.some((gadget) => gadget.kind === 'inhibitor' && isAt(nest, gadget));
}
