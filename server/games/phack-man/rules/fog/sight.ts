import type { Point } from '../../../kit/geometry.ts';
import { isBuilding } from '../gadgets/kinds.ts';
import { isCharted } from '../maze/terrain.ts';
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
  const buildings = floor.gadgets.filter(isBuilding);
  return {
    hasExplored: (place) => isCharted(floor.chart, place),
    sees: (place) =>
      isWithin(JANITOR.sightTiles, janitor, place) ||
      buildings.some((building) => isWithin(BUILDING.sightTiles, building, place)),
  };
}

function isWithin(tiles: number, from: Point, to: Point): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return dx * dx + dy * dy <= tiles * tiles;
}
