import type { Point } from '../../../server/games/kit/geometry.ts';
import type { BuildOrder, Placement } from '../../../server/games/phack-man/rules/model/input.ts';
import {
  type BuildContext,
  buildingAt,
  checkOrder,
  fixedGadgetAt,
  orderAt,
} from '../../../server/games/phack-man/rules/systems/placement.ts';
import { reachOf } from '../../../server/games/phack-man/rules/systems/targeting.ts';

/** What the cursor shows, and what confirming would do. */
export interface Plan extends Placement {
  /** `inspect` is over a gadget that needs no repair. Then, and for a repair, `gadget` is that one. */
  step: 'place' | 'aim' | 'repair' | 'inspect';
  order: BuildOrder;
  reach: Point[];
  price: number;
  refusal: string | undefined;
  allowed: boolean;
  built: boolean;
  /** What the building here would fetch, if it may be sold. */
  refund: number | undefined;
}

export function planFor(site: BuildContext, placing: Placement, aiming: boolean): Plan {
  const { at } = placing;
  const order = orderAt(site, placing);
  const verdict = checkOrder(site, order);
  const sale = checkOrder(site, { kind: 'sell', at });
  const building = buildingAt(site, at);
  const repairs = order.kind === 'repair';
  // A Movable Turret leaves its spot free, but one just placed there is no cause for a refusal.
  const isOwnKind = verdict.refusal !== undefined && building?.kind === placing.gadget;
  const standing = repairs || isOwnKind ? building : fixedGadgetAt(site, at);
  const shown = standing ? { at, gadget: standing.kind, facing: standing.facing } : placing;
  const placingStep = aiming ? 'aim' : 'place';
  const standingStep = repairs ? 'repair' : 'inspect';
  return {
    ...shown,
    ...verdict,
    step: standing ? standingStep : placingStep,
    order,
    reach: reachOf(site, shown),
    allowed: verdict.refusal === undefined || (standing !== undefined && !repairs),
    built: standing !== undefined,
    refund: sale.refusal === undefined ? -sale.price : undefined,
  };
}
