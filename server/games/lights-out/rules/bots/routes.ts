import { contains, distance, type Point, type Rect } from '../../../kit/geometry.ts';
import { FLOOR } from '../cabins/cabin.ts';
import { CABINS } from '../cabins/index.ts';
import { PLAYER } from '../tuning.ts';
import type { View } from '../view.ts';
import { BODY_PX, crosses } from './steering.ts';

/** How wide of furniture a bot walks. The narrowest gap in a cabin allows up to 40. */
const MARGIN_PX = PLAYER.radiusPx + 8;
const AT_CORNER_PX = 4;
/** How much further a creeping bot will walk to avoid one creak or bang. */
const NOISE_PX = 450;

export interface Route {
  /** Where to head first. */
  next: Point;
  /** Its length, with `NOISE_PX` for each noise. */
  costPx: number;
}

/** The best way to a goal. Whoever is creeping goes round boards and doors, if that is not far. */
export function routeTo(goal: Point, from: Point, view: View, isCreeping = false): Route {
  return floorPlanOf(view, isCreeping).route(from, goal);
}

/** No bot changes a plan, and there are four to a cabin at most, so all matches share them. */
const floorPlans = new Map<string, FloorPlan>();

function floorPlanOf({ cabin, suddenDeath }: View, isCreeping: boolean): FloorPlan {
  const key = `${cabin} ${suddenDeath} ${isCreeping}`;
  const known = floorPlans.get(key);
  if (known) return known;
  const { centrepiece, furniture, boards, doors } = CABINS[cabin];
  const plan = suddenDeath
    ? new FloorPlan([centrepiece], [])
    : new FloorPlan([centrepiece, ...furniture], isCreeping ? [...boards, ...doors] : []);
  floorPlans.set(key, plan);
  return plan;
}

interface Corner extends Point {
  /** The cost of the best way to each corner, in the plan's order. */
  costsPx: number[];
}

/** A visibility graph: a shortest way bends only at the furniture's corners. */
class FloorPlan {
  readonly #solids: readonly Rect[];
  readonly #noisy: readonly Rect[];
  readonly #corners: readonly Corner[];

  constructor(solids: readonly Rect[], noisy: readonly Rect[]) {
    this.#solids = solids;
    this.#noisy = noisy;
    const points = solids
      .flatMap(cornersOf)
      .filter((point) => contains(FLOOR, point, -BODY_PX))
      .filter((point) => !solids.some((solid) => contains(solid, point, BODY_PX)));
    this.#corners = points.map((from) => ({
      ...from,
      costsPx: points.map((to) => (to === from ? 0 : this.#legPx(from, to))),
    }));
    joinLegs(this.#corners);
  }

  route(from: Point, goal: Point): Route {
    let best = { next: goal, costPx: this.#legPx(from, goal) };
    if (best.costPx === distance(from, goal)) return best;

    const lastLegsPx = this.#corners.map((corner) => this.#legPx(corner, goal));
    for (const corner of this.#corners) {
      const firstLegPx = this.#legPx(from, corner);
      if (firstLegPx <= AT_CORNER_PX || firstLegPx >= best.costPx) continue;
      const onwardPx = corner.costsPx.map((px, last) => px + (lastLegsPx[last] ?? Infinity));
      const costPx = firstLegPx + Math.min(...onwardPx);
      if (costPx < best.costPx) best = { next: corner, costPx };
    }
    return best;
  }

  #legPx(from: Point, to: Point): number {
    if (this.#solids.some((solid) => crosses(solid, from, to, BODY_PX))) return Infinity;
    const noises = this.#noisy.filter((area) => crosses(area, from, to, 0)).length;
    return distance(from, to) + noises * NOISE_PX;
  }
}

/** Floyd and Warshall's method: the cost of each straight leg becomes that of the best way. */
function joinLegs(corners: readonly Corner[]): void {
  for (const [index, via] of corners.entries()) {
    for (const from of corners) {
      const toViaPx = from.costsPx[index] ?? Infinity;
      from.costsPx = from.costsPx.map((px, to) =>
        Math.min(px, toViaPx + (via.costsPx[to] ?? Infinity)),
      );
    }
  }
}

function cornersOf({ left, top, width, height }: Rect): Point[] {
  const [west, east] = [left - MARGIN_PX, left + width + MARGIN_PX];
  const [north, south] = [top - MARGIN_PX, top + height + MARGIN_PX];
  return [
    { x: west, y: north },
    { x: east, y: north },
    { x: east, y: south },
    { x: west, y: south },
  ];
}
