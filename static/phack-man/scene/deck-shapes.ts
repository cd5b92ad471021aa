import { clamp, type Rect } from '../../../server/games/kit/geometry.ts';
import {
  isFloor,
  type Terrain,
  TILE,
  type Tile,
  tileAt,
} from '../../../server/games/phack-man/rules/maze/grid.ts';
import {
  bevelled,
  type Loop,
  oozing,
  trace,
} from '../../../server/games/phack-man/rules/maze/outlines.ts';

/** How much hull is drawn outside the chart, before the dark. */
export const HULL_TILES = 3;

/** Outside the chart is more of whatever is at its edge: hull, or the unexplored. */
export function shownTileAt(chart: Terrain, x: number, y: number): Tile {
  const edgeX = clamp(x, 0, chart.width - 1);
  const edgeY = clamp(y, 0, chart.height - 1);
  const beyond = Math.abs(x - edgeX) + Math.abs(y - edgeY);
  return beyond > HULL_TILES ? TILE.unknown : tileAt(chart, edgeX, edgeY);
}

function loopsOf(tile: Tile, chart: Terrain, area: Rect): Loop[] {
  return trace(area, (x, y) => shownTileAt(chart, x, y) === tile);
}

/** Path data for the state of the floor, by `data-shape`. */
export function floorShapes(chart: Terrain, area: Rect): Record<string, string> {
  return {
    powered: bevelled(loopsOf(TILE.powered, chart, area), 0.2),
    darkening: oozing(loopsOf(TILE.darkening, chart, area), 0.2),
    slime: oozing(loopsOf(TILE.infected, chart, area), 0.26),
  };
}

/** Path data for the walls and the dark, by `data-shape`. */
export function structureShapes(chart: Terrain, area: Rect): Record<string, string> {
  const is = (tile: Tile, x: number, y: number): boolean => shownTileAt(chart, x, y) === tile;
  const open = (x: number, y: number): number => Number(isFloor(tileAt(chart, x, y)));
  const openSides = (x: number, y: number): number =>
    open(x - 1, y) + open(x + 1, y) + open(x, y - 1) + open(x, y + 1);
  const openCorners = (x: number, y: number): number =>
    open(x - 1, y - 1) + open(x + 1, y - 1) + open(x - 1, y + 1) + open(x + 1, y + 1);

  // Only every other one is striped, or they would distract from the nodes.
  const wallEnds = trace(
    area,
    (x, y) => (x + y) % 2 === 0 && is(TILE.wall, x, y) && openSides(x, y) >= 3,
  );
  const wallCores = trace(
    area,
    (x, y) => is(TILE.wall, x, y) && openSides(x, y) + openCorners(x, y) === 0,
  );
  return {
    walls: bevelled(loopsOf(TILE.wall, chart, area), 0.22),
    hazard: bevelled(wallEnds, 0.22),
    cargo: bevelled(wallCores),
    fog: bevelled(loopsOf(TILE.unknown, chart, area), 0.5),
  };
}
