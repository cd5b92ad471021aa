import type { GadgetKind } from './gadgets.ts';

/** The floor from which each gadget is shown unasked. Any can be chosen sooner, from the menu. */
export const ARRIVAL_FLOORS: Readonly<Record<GadgetKind, number>> = {
  fixedTurret: 1,
  omniTurret: 1,
  spreadMine: 1,
  electricField: 2,
  laser: 2,
  inhibitor: 3,
  snailDevice: 3,
  spreadBomb: 3,
  movableTurret: 4,
  remoteBomb: 4,
};

export function hasArrived(kind: GadgetKind, floor: number): boolean {
  return ARRIVAL_FLOORS[kind] <= floor;
}
