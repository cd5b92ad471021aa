import { angleTo, type Point, TURN } from '../../../kit/geometry.ts';
import { planOf } from '../floors.ts';
import { Distances } from '../maze/distances.ts';
import type { Floor, Nest, State } from '../state.ts';
import type { View } from '../view.ts';

/** Two exact bearings would fix the gate's place. */
const COMPASS_POINTS = 16;

const NO_ROUTE: readonly Point[] = [];

/** A spawner and the route both stay put, so the maze is searched once for each spawner. */
const approaches = new WeakMap<Nest, Point[]>();

type Guidance = Pick<View, 'gate' | 'gateBearing' | 'route' | 'approaches'>;

/** The help that he has earned. Its lines are all that he is ever told of the unexplored maze. */
export function guidanceOf({ floor, janitor, cells }: State, knownNests: Nest[]): Guidance {
  const { gate } = floor;
  if (!gate.found) {
    const hasCells = cells >= planOf(floor.number).cellsNeeded;
    const gateBearing = hasCells ? roughBearing(janitor, gate) : undefined;
    return { gate: undefined, gateBearing, route: NO_ROUTE, approaches: [] };
  }
  return {
    gate: { x: gate.x, y: gate.y },
    gateBearing: undefined,
    route: floor.route,
    approaches: knownNests
      .filter(({ kind }) => kind === 'spawner')
      .map((spawner) => approachOf(floor, spawner)),
  };
}

function roughBearing(from: Point, to: Point): number {
  const step = TURN / COMPASS_POINTS;
  return Math.round(angleTo(from, to) / step) * step;
}

/** From the spawner to the nearest spot of the route. */
function approachOf({ terrain, route }: Floor, spawner: Nest): Point[] {
  const known = approaches.get(spawner);
  if (known) return known;
  const distances = new Distances(terrain, spawner);
  const [nearest = spawner] = route.toSorted((a, b) => distances.to(a) - distances.to(b));
  const approach = distances.pathFrom(nearest).reverse();
  approaches.set(spawner, approach);
  return approach;
}
