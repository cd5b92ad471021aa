import { distance, type Point } from '../../server/games/kit/geometry.ts';
import {
  allSpots,
  DIRECTIONS,
  type Direction,
  exitsFrom,
  nearestSpot,
  railAhead,
  STEP,
} from '../../server/games/phack-man/rules/maze/grid.ts';
import type {
  BuildOrder,
  Order,
  Placement,
} from '../../server/games/phack-man/rules/model/input.ts';
import type { View } from '../../server/games/phack-man/rules/model/view.ts';
import {
  type BuildContext,
  buildingAt,
  checkOrder,
  fixedGadgetAt,
  inCursorRange,
  orderAt,
} from '../../server/games/phack-man/rules/systems/placement.ts';
import { reachOf } from '../../server/games/phack-man/rules/systems/targeting.ts';
import { typeOf } from '../../server/games/phack-man/rules/tables/gadgets.ts';
import type { Sample } from './input.ts';

/** A tap this near the cursor's middle is on the cursor. */
const CURSOR_RADIUS_TILES = 1;

/** Chooses where to build. It orders nothing that the server would refuse. */
export class BuildCursor {
  #at: Point;
  /** Set while the player is choosing a direction. */
  #aim: Direction | undefined;

  /** It starts on the nearest spot where confirming would work. */
  constructor(view: View) {
    const works = (at: Point): boolean =>
      !checkOrder(view, orderAt(view, this.#placing(view, at))).refusal;
    this.#at = nearest(spotsInRange(view).filter(works), view.me) ?? nearestSpot(view.me);
  }

  plan(view: View): Plan {
    return planFor(view, this.#placing(view, this.#at), this.#aim !== undefined);
  }

  /** Call once a tick. */
  act(
    view: View,
    { pressed, tap }: Sample,
    nudge: Direction | undefined,
  ): Order | 'refused' | undefined {
    if (!typeOf(view.activeGadget).aimed) this.#aim = undefined;
    if (nudge && this.#aim) this.#aim = nudge;
    else if (nudge) this.#at = spotBeyond(spotsInRange(view), this.#at, nudge);

    if (pressed.has('use') || (tap && this.#tapConfirms(view, tap))) return this.#confirm(view);
    if (pressed.has('gadgets') && this.plan(view).refund !== undefined)
      return { kind: 'sell', at: this.#at };
    if (!pressed.has('shoot')) return undefined;
    if (!this.#aim) return { kind: 'resume' };
    this.#aim = undefined;
    return undefined;
  }

  /** A first tap chooses a spot or a direction, and a second confirms it. */
  #tapConfirms(view: View, tap: Point): boolean {
    if (distance(tap, this.#at) < CURSOR_RADIUS_TILES) return true;
    if (this.#aim) {
      const before = this.#aim;
      this.#aim = directionTo(this.#at, tap);
      return this.#aim === before;
    }
    this.#at = nearest(spotsInRange(view), tap) ?? this.#at;
    return false;
  }

  #confirm(view: View): Order | 'refused' | undefined {
    const { step, order, facing, refusal } = this.plan(view);
    if (refusal) return 'refused';
    this.#aim = step === 'place' && typeOf(view.activeGadget).aimed ? facing : undefined;
    return this.#aim ? undefined : order;
  }

  #placing(view: View, at: Point): Placement {
    const facing = this.#aim ?? likeliestAim(view, at) ?? view.me.facing;
    return { gadget: view.activeGadget, at, facing };
  }
}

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

function planFor(site: BuildContext, placing: Placement, aiming: boolean): Plan {
  const { at } = placing;
  const order = orderAt(site, placing);
  const verdict = checkOrder(site, order);
  const sale = checkOrder(site, { kind: 'sell', at });
  const building = buildingAt(site, at);
  const repairs = order.kind === 'repair';
  // A Movable Turret does not block its spot, but one just placed is shown as built, not as refused.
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

/** A step aside counts for this many ahead, so the cursor keeps to its line while there is one. */
const SIDESTEP_COST = 2;
const LOOK_TILES = 15;
/** Any rail this long is as good as another, and the way that the janitor faces decides. */
const LONG_RAIL_TILES = 6;

export function spotsInRange({ chart, me }: BuildContext): Point[] {
  return allSpots(chart).filter((spot) => inCursorRange(me, spot));
}

function nearest(spots: readonly Point[], to: Point): Point | undefined {
  return least(spots, (spot) => distance(spot, to));
}

/** The next spot that way: along the corridor, round a corner close by, or over a wall. */
export function spotBeyond(spots: readonly Point[], from: Point, way: Direction): Point {
  const beyond = spots.filter((spot) => forwards(from, spot, way) > 0);
  const cost = (spot: Point): number => {
    const ahead = forwards(from, spot, way);
    const aside = Math.abs(spot.x - from.x) + Math.abs(spot.y - from.y) - ahead;
    return ahead + SIDESTEP_COST * aside;
  };
  return least(beyond, cost) ?? from;
}

export function directionTo(from: Point, to: Point): Direction | undefined {
  return least(DIRECTIONS, (way) => -forwards(from, to, way));
}

/** Where a turret would be most use: at an alien or a nest in line, or else down a long rail. */
function likeliestAim({ chart, me, aliens, nests }: View, at: Point): Direction | undefined {
  const targets = [...aliens, ...nests.filter(({ health }) => health > 0)];
  return least(exitsFrom(chart, at), (way) => {
    const rail = railAhead(chart, at, way, LOOK_TILES);
    const tiles = rail.findIndex((spot) => targets.some((target) => distance(spot, target) < 1));
    if (tiles >= 0) return tiles;
    return 2 * LOOK_TILES - Math.min(rail.length, LONG_RAIL_TILES) - (way === me.facing ? 0.5 : 0);
  });
}

function forwards(from: Point, to: Point, way: Direction): number {
  return (to.x - from.x) * STEP[way].x + (to.y - from.y) * STEP[way].y;
}

function least<Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined {
  return items.toSorted((a, b) => cost(a) - cost(b))[0];
}
