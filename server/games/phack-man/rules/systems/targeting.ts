import { distance, type Point } from '../../../kit/geometry.ts';
import {
  DIRECTIONS,
  type Direction,
  gridDistance,
  isSpot,
  nearestSpot,
  railAhead,
  type Terrain,
} from '../maze/grid.ts';
import { carrierOf, least } from '../model/crew.ts';
import type { Placement } from '../model/input.ts';
import type { Alien, Nest, State } from '../model/state.ts';
import { GADGETS, type GadgetKind, type Shape } from '../tables/gadgets.ts';
import { hasPerk } from '../tables/perks.ts';
import { CONTACT_TILES } from '../tables/tuning.ts';
import { statsOf } from '../tables/upgrades.ts';
import { type BuildContext, isAt } from './placement.ts';

type Source = Point & { facing: Direction };
export type Area = (point: Point) => boolean;

/** Nearly everything that is asked about is out of line or too far, so the rails are walked last. */
function along(terrain: Terrain, from: Point, ways: readonly Direction[], tiles: number): Area {
  const { x, y } = nearestSpot(from);
  return (point) => {
    const across = Math.abs(Math.round(point.x) - x);
    const down = Math.abs(Math.round(point.y) - y);
    if (Math.min(across, down) > 0 || across + down > Math.ceil(tiles)) return false;
    return (
      across + down === 0 ||
      ways.some((way) => railAhead(terrain, from, way, tiles).some((spot) => isAt(point, spot)))
    );
  };
}

export function touches(a: Point, b: Point): boolean {
  return gridDistance(a, b) <= CONTACT_TILES;
}

/** The cursor and the damage both go by these, so what is shown is what is hit. */
export const AREAS: Record<Shape, (terrain: Terrain, source: Source, tiles: number) => Area> = {
  line: (terrain, source, tiles) => along(terrain, source, [source.facing], tiles),
  cross: (terrain, source, tiles) => along(terrain, source, DIRECTIONS, tiles),
  circle: (_, source, tiles) => (point) => distance(source, point) <= tiles,
  block: (_, source) => (point) => touches(source, point),
};

export function shapeOf(kind: GadgetKind, crew: Pick<BuildContext, 'perks'>): Shape {
  const { shape } = GADGETS[kind];
  return shape === 'line' && hasPerk(crew, 'swivelMount') ? 'cross' : shape;
}

/** The explored spots on which an alien would be within the gadget's reach. */
export function reachOf(
  { chart, upgrades, perks }: BuildContext,
  { gadget, at, facing }: Placement,
): Point[] {
  if (!isSpot(chart, at)) return [];
  const { reachTiles } = statsOf(gadget, upgrades);
  const covers = AREAS[shapeOf(gadget, { perks })](chart, { ...at, facing }, reachTiles);
  const spots: Point[] = [];
  for (let y = at.y - reachTiles; y <= at.y + reachTiles; y++) {
    for (let x = at.x - reachTiles; x <= at.x + reachTiles; x++) spots.push({ x, y });
  }
  return spots.filter((spot) => isSpot(chart, spot) && covers(spot));
}

export type Target = Alien | Nest;

export function aliensIn({ floor }: State, area: Area): Alien[] {
  return floor.aliens.filter(area);
}

function nestsIn({ floor }: State, area: Area): Nest[] {
  return floor.nests.filter((nest) => nest.health > 0 && area(nest));
}

export function everythingIn(state: State, area: Area): Target[] {
  return [...aliensIn(state, area), ...nestsIn(state, area)];
}

/** The alien in reach that is nearest the carrier, or else any janitor. With none, the nearest nest. */
export function targetIn(state: State, area: Area): Target | undefined {
  const aliens = aliensIn(state, area);
  const targets: Target[] = aliens.length > 0 ? aliens : nestsIn(state, area);
  const carrier = carrierOf(state);
  const guarded = carrier ? [carrier] : state.crew;
  return least(targets, (target) =>
    Math.min(...guarded.map((janitor) => distance(target, janitor))),
  );
}
