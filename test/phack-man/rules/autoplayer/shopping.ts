/** What it does on the screens, through the functions that their forms call. */
import { viewFor } from '../../../../server/games/phack-man/rules/systems/fog.ts';
import { resume, stopTime } from '../../../../server/games/phack-man/rules/systems/phases.ts';
import { buyDrone, buyUpgrade } from '../../../../server/games/phack-man/rules/systems/shop.ts';
import { DRONES } from '../../../../server/games/phack-man/rules/tables/gadgets.ts';
import { DRONE } from '../../../../server/games/phack-man/rules/tables/tuning.ts';
import { levelOf } from '../../../../server/games/phack-man/rules/tables/upgrades.ts';

export function buyUpgrades(state, style) {
  const wanted = {};
  for (const id of style.upgrades) {
    wanted[id] = (wanted[id] ?? 0) + 1;
    if (levelOf(viewFor(state).upgrades, id) < wanted[id]) buyUpgrade(state, id);
  }
}

/** Only while he gathers: after that, his industry is spoken for. */
export function buyDrones(state) {
  const { phase, me, drones, industry, floor } = viewFor(state);
  const wanted = Math.min(floor, DRONE.following);
  if (phase !== 'playing' || me.carrying || drones.length >= wanted) return;
  if (industry < DRONES.barrierDrone.price) return;
  stopTime(state, 'menu');
  buyDrone(state, 'barrierDrone');
  resume(state);
}
