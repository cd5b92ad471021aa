import type { Point } from '../../../kit/geometry.ts';
import { type Direction, gridDistance, nearestSpot, railAhead } from '../maze/rails.ts';
import type { State } from '../state.ts';

export function isWithin(from: Point, to: Point, tiles: number): boolean {
  return gridDistance(from, to) <= tiles;
}

/** The way to him from a spot, if he is in plain view down a straight rail. */
export function sightOfHim(
  { floor, janitor }: State,
  spot: Point,
  reach: number,
): Direction | undefined {
  const { x, y } = nearestSpot(janitor);
  const tiles = gridDistance(spot, { x, y });
  if (tiles === 0 || tiles > reach || (x !== spot.x && y !== spot.y)) return undefined;
  const across = x > spot.x ? 'right' : 'left';
  const along = y > spot.y ? 'down' : 'up';
  const way = y === spot.y ? across : along;
  return railAhead(floor.terrain, spot, way, tiles).length === tiles ? way : undefined;
}
