/** The two gadgets that do nothing themselves: the aliens ask after them. */
import { distance, type Point } from '../../../kit/geometry.ts';
import type { State } from '../state.ts';
import { statsOf } from '../upgrades/stats.ts';
import { isAt } from './site.ts';

/** The share of its speed that an alien loses at a point: 0 away from any Snail Device. */
export function slowAt({ floor, upgrades }: State, point: Point): number {
  for (const gadget of floor.gadgets) {
    if (gadget.kind !== 'snailDevice') continue;
    const { reachTiles, slowPercent } = statsOf(gadget.kind, upgrades);
    if (distance(gadget, point) <= reachTiles) return slowPercent / 100;
  }
  return 0;
}

export function isInhibited({ floor }: State, nest: Point): boolean {
  return floor.gadgets.some((gadget) => gadget.kind === 'inhibitor' && isAt(nest, gadget));
}
