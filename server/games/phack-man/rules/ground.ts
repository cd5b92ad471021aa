import { canBeInfected, TILE, type Tile } from './maze/terrain.ts';
import type { State } from './state.ts';

/** The one way that a floor tile changes, so that the chart follows wherever he has explored. */
export function setGround({ floor }: State, tile: number, ground: Tile): void {
  if (ground !== TILE.darkening) floor.exposure[tile] = 0;
  if (floor.terrain.tiles[tile] === ground) return;
  floor.terrain.tiles[tile] = ground;
  if (floor.chart.tiles[tile] === TILE.unknown) return;
  floor.chart.tiles[tile] = ground;
  floor.chartRevision += 1;
}

/** At once, unless the tile is powered. */
export function infect(state: State, tile: number): void {
  if (canBeInfected(state.floor.terrain.tiles[tile])) setGround(state, tile, TILE.infected);
}
