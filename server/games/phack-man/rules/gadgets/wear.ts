import { distance } from '../../../kit/geometry.ts';
import { announce } from '../events.ts';
import type { State } from '../state.ts';
import { BUILDING } from '../tuning.ts';
import { detonate, remove } from './effects.ts';
import { isBuilding, typeOf } from './kinds.ts';
import { isSlimed } from './mounting.ts';

export function expireGadgets(state: State): void {
  for (const gadget of state.floor.gadgets) {
    if (state.tick >= (gadget.expiresAt ?? Infinity)) remove(state, gadget, 'gadgetLost');
  }
}

/** Slime sets an explosive off: otherwise no bomb could ever be used on what trails it. */
export function rotGadgets(state: State): void {
  for (const gadget of state.floor.gadgets) {
    const { immune, damageType } = typeOf(gadget.kind);
    if (immune || !isSlimed(state.floor.terrain, gadget, gadget.side)) continue;
    if (damageType === 'blast') detonate(state, gadget);
    else remove(state, gadget, 'gadgetLost');
  }
}

export function gnawBuildings(state: State): void {
  if (state.tick % BUILDING.gnawTicks !== 0) return;
  for (const building of state.floor.gadgets.filter(isBuilding)) {
    const gnawers = state.floor.aliens.filter(
      (alien) => distance(alien, building) <= BUILDING.gnawTiles,
    );
    if (gnawers.length === 0) continue;
    building.health -= gnawers.length;
    if (building.health > 0) announce(state, { kind: 'gnaw', x: building.x, y: building.y });
    else remove(state, building, 'gadgetLost');
  }
}
