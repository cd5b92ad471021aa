import { announce } from '../events.ts';
import { setGround } from '../ground.ts';
import { nearestSpot } from '../maze/rails.ts';
import { TILE, tilesUnder } from '../maze/terrain.ts';
import type { State } from '../state.ts';
import { INFECTION } from '../tuning.ts';

const CORRIDOR_WIDTH_TILES = 2;

/** Free, and it also undoes what aliens had only begun. */
export function mop(state: State): void {
  const { terrain } = state.floor;
  const beneath = tilesUnder(terrain, state.janitor);
  if (beneath.some((tile) => terrain.tiles[tile] === TILE.infected)) {
    announce(state, { kind: 'mop', ...nearestSpot(state.janitor) });
  }
  for (const tile of beneath) {
    if (terrain.tiles[tile] !== TILE.powered) setGround(state, tile, TILE.normal);
  }
}

/** Powers the tiles beneath him. One industry pays for a few at once, and none of it is wasted. */
export function secure(state: State): void {
  const { floor, janitor } = state;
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
  announce(state, { kind: 'secure', ...nearestSpot(janitor) });
}
