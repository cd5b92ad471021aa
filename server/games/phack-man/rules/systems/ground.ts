import type { Point } from '../../../kit/geometry.ts';
import {
  canBeInfected,
  DIRECTIONS,
  nearestSpot,
  railAhead,
  type Terrain,
  TILE,
  type Tile,
  tilesUnder,
} from '../maze/grid.ts';
import { emit } from '../model/events.ts';
import type { Janitor, Nest, State } from '../model/state.ts';
import { DARKENING_SHARE, POD, speciesOf } from '../tables/aliens.ts';
import { INFECTION } from '../tables/tuning.ts';

/** The one way that a floor tile changes, so that the chart follows wherever it is explored. */
export function setGround({ floor }: State, tile: number, ground: Tile): void {
  if (ground !== TILE.darkening) floor.exposure[tile] = 0;
  if (floor.terrain.tiles[tile] === ground) return;
  floor.terrain.tiles[tile] = ground;
  if (floor.chart.tiles[tile] === TILE.unknown) return;
  floor.chart.tiles[tile] = ground;
  floor.chartRevision += 1;
}

/** Infects at once, unless the tile is powered. */
export function infect(state: State, tile: number): void {
  if (canBeInfected(state.floor.terrain.tiles[tile])) setGround(state, tile, TILE.infected);
}

const CORRIDOR_WIDTH_TILES = 2;

/** Cleans infected and darkening tiles beneath the janitor, at no cost. */
export function mop(state: State, janitor: Janitor): void {
  const { terrain } = state.floor;
  const beneath = tilesUnder(terrain, janitor);
  if (beneath.some((tile) => terrain.tiles[tile] === TILE.infected)) {
    emit(state, { kind: 'mop', ...nearestSpot(janitor) });
  }
  for (const tile of beneath) {
    if (terrain.tiles[tile] !== TILE.powered) setGround(state, tile, TILE.normal);
  }
}

/** Powers the tiles beneath the janitor. One industry pays for a few at once, and none of it is wasted. */
export function secure(state: State, janitor: Janitor): void {
  const { floor } = state;
  const { terrain } = floor;
  const wanted = tilesUnder(terrain, janitor).filter(
    (tile) => terrain.tiles[tile] !== TILE.powered,
  );
  if (wanted.length === 0) return;
  if (floor.prepaidTiles < wanted.length) {
    if (state.industry < 1) return;
    state.industry -= 1;
    floor.prepaidTiles += INFECTION.securedTilesPerIndustry * CORRIDOR_WIDTH_TILES;
  }
  floor.prepaidTiles -= wanted.length;
  for (const tile of wanted) setGround(state, tile, TILE.powered);
  emit(state, { kind: 'secure', ...nearestSpot(janitor) });
}

export function spreadInfection(state: State): void {
  const { aliens, exposure, terrain } = state.floor;
  for (const alien of aliens) {
    if (alien.mood === 'asleep') continue;
    for (const tile of openTilesUnder(terrain, alien)) {
      const ticks = (exposure[tile] ?? 0) + 1;
      exposure[tile] = ticks;
      if (speciesOf(alien.kind).slimes || ticks >= INFECTION.exposureTicks) infect(state, tile);
      else if (ticks === INFECTION.exposureTicks * DARKENING_SHARE)
        setGround(state, tile, TILE.darkening);
    }
  }
}

/** Infects the nearest clean ground in each direction, so a mopped patch grows back by steps. */
export function ooze(state: State, pod: Nest): void {
  const { terrain, startedAt } = state.floor;
  if ((state.tick - startedAt) % POD.everyTicks !== 0) return;
  const isOpen = (spot: Point): boolean => openTilesUnder(terrain, spot).length > 0;
  const edges = DIRECTIONS.flatMap(
    (way) => railAhead(terrain, pod, way, POD.reachTiles).find(isOpen) ?? [],
  );
  const tiles = new Set(edges.flatMap((spot) => openTilesUnder(terrain, spot)));
  for (const tile of tiles) infect(state, tile);
  if (tiles.size > 0) emit(state, { kind: 'ooze', x: pod.x, y: pod.y });
}

/** The tiles under a spot that can still be infected. */
function openTilesUnder(terrain: Terrain, at: Point): number[] {
  return tilesUnder(terrain, at).filter((tile) => canBeInfected(terrain.tiles[tile]));
}
