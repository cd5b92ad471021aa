import type { Point } from '../../../kit/geometry.ts';
import { announce } from '../events.ts';
import { infect, setGround } from '../ground.ts';
import { DIRECTIONS, railAhead } from '../maze/rails.ts';
import { canBeInfected, type Terrain, TILE, tilesUnder } from '../maze/terrain.ts';
import type { Nest, State } from '../state.ts';
import { INFECTION } from '../tuning.ts';
import { speciesOf } from './kinds.ts';
import { DARKENING_SHARE, POD } from './tuning.ts';

export function soilGround(state: State): void {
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

/** Each way, the nearest ground that can be infected is, so a mopped patch grows back by steps. */
export function ooze(state: State, pod: Nest): void {
  const { terrain, startedAt } = state.floor;
  if ((state.tick - startedAt) % POD.everyTicks !== 0) return;
  const isOpen = (spot: Point): boolean => openTilesUnder(terrain, spot).length > 0;
  const edges = DIRECTIONS.flatMap(
    (way) => railAhead(terrain, pod, way, POD.reachTiles).find(isOpen) ?? [],
  );
  const tiles = new Set(edges.flatMap((spot) => openTilesUnder(terrain, spot)));
  for (const tile of tiles) infect(state, tile);
  if (tiles.size > 0) announce(state, { kind: 'ooze', x: pod.x, y: pod.y });
}

/** Those that are open to infection. */
function openTilesUnder(terrain: Terrain, at: Point): number[] {
  return tilesUnder(terrain, at).filter((tile) => canBeInfected(terrain.tiles[tile]));
}
