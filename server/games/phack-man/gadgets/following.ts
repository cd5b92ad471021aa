import { TICKS_PER_SECOND } from '../../kit/arena-game.ts';
import { clamp } from '../../kit/geometry.ts';
import { ahead } from '../maze/rails.ts';
import { searchFrom } from '../maze/searches.ts';
import type { Gadget, State } from '../state.ts';
import { BUILDING, STEPS_PER_TILE } from '../tuning.ts';
import { typeOf } from './kinds.ts';
import { isMobile } from './site.ts';

/** MovableTurrets queue up behind him, the oldest nearest. */
export function followHim(state: State): void {
  state.floor.gadgets.filter(isMobile).forEach((turret, place) => {
    if (Number.isInteger(turret.x) && Number.isInteger(turret.y)) {
      const search = searchFrom(state.floor.terrain, state.janitor);
      const way = search.wayFrom(turret);
      if (!way || search.to(turret) <= BUILDING.heelTiles * (place + 1)) return;
      turret.facing = way;
    }
    roll(turret);
  });
}

function roll(turret: Gadget): void {
  const { tilesPerSecond = 0 } = typeOf(turret.kind).stats;
  const to = ahead(turret, turret.facing, tilesPerSecond / TICKS_PER_SECOND);
  turret.x = stopAtSpot(turret.x, to.x);
  turret.y = stopAtSpot(turret.y, to.y);
}

/** It steers only on spots, so it must never roll past one. */
function stopAtSpot(from: number, to: number): number {
  const exact = Math.round(to * STEPS_PER_TILE) / STEPS_PER_TILE;
  return clamp(exact, Math.ceil(from) - 1, Math.floor(from) + 1);
}
