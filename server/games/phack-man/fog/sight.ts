import type { Point } from '../../kit/geometry.ts';
import { GADGETS } from '../gadgets/kinds.ts';
import { type Terrain, TILE } from '../maze/terrain.ts';
import type { State } from '../state.ts';
import { BUILDING, JANITOR } from '../tuning.ts';

/** The two ways in which a place can be known to him. */
export interface Sight {
  /** He has been near it at some time, so he knows what stands there. */
  hasExplored(place: Point): boolean;
  /** He or a building is near it now, so he knows what moves there. */
  sees(place: Point): boolean;
}

export function sightOf({ janitor, floor }: State): Sight {
  const buildings = floor.gadgets.filter(({ kind }) => GADGETS[kind].category === 'building');
  return {
    hasExplored: (place) => isCharted(floor.chart, place),
    sees: (place) =>
      isWithin(JANITOR.sightTiles, janitor, place) ||
      buildings.some((building) => isWithin(BUILDING.sightTiles, building, place)),
  };
}

/** All four tiles round its spot: a node beside only two would tell that the others are floor. */
function isCharted({ width, tiles }: Terrain, { x, y }: Point): boolean {
  const index = Math.round(y) * width + Math.round(x);
  return (
    tiles[index] !== TILE.unknown &&
    tiles[index - 1] !== TILE.unknown &&
    tiles[index - width] !== TILE.unknown &&
    tiles[index - width - 1] !== TILE.unknown
  );
}

function isWithin(tiles: number, from: Point, to: Point): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return dx * dx + dy * dy <= tiles * tiles;
}
