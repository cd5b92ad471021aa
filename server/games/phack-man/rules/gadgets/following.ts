import { glide, isOnSpot, stepsPerTick } from '../maze/glide.ts';
import { searchFrom } from '../maze/searches.ts';
import type { State } from '../state.ts';
import { BUILDING } from '../tuning.ts';
import { typeOf } from './kinds.ts';
import { isMobile } from './site.ts';

/** Movable Turrets queue up behind him, the oldest nearest. */
export function followHim(state: State): void {
  state.floor.gadgets.filter(isMobile).forEach((turret, place) => {
    if (isOnSpot(turret)) {
      const search = searchFrom(state.floor.terrain, state.janitor);
      const way = search.wayFrom(turret);
      if (!way || search.to(turret) <= BUILDING.heelTiles * (place + 1)) return;
      turret.facing = way;
    }
    glide(turret, stepsPerTick(typeOf(turret.kind).stats.tilesPerSecond ?? 0));
  });
}
