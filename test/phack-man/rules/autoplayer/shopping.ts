/** What it does on the screens, through the functions that their forms call. */
import { viewFor } from '../../../../server/games/phack-man/rules/systems/fog.ts';
import { resume, stopTime } from '../../../../server/games/phack-man/rules/systems/phases.ts';
import { buyDrone, buyUpgrade } from '../../../../server/games/phack-man/rules/systems/shop.ts';
import { DRONES } from '../../../../server/games/phack-man/rules/tables/gadgets.ts';
import { levelOf } from '../../../../server/games/phack-man/rules/tables/upgrades.ts';

export function buyUpgrades(state, style) {
  const wanted = {};
  for (const id of style.upgrades) {
    wanted[id] = (wanted[id] ?? 0) + 1;
    // He saves up for the next on the list, or the cheap would always come before a mod.
    if (levelOf(viewFor(state).upgrades, id) < wanted[id] && buyUpgrade(state, id)) return;
  }
}

/** Only while he gathers: after that, his industry is spoken for. */
export function buyDrones(state, style) {
  const { phase, me, drones, industry, floor } = viewFor(state);
  // On the first floors a defence comes before drones.
  const wanted = style.drones.slice(0, floor - 1);
  for (const { kind } of drones) wanted.splice(wanted.indexOf(kind), 1);
  const [kind] = wanted;
  if (phase !== 'playing' || me.carrying || !kind || industry < DRONES[kind].price) return;
  stopTime(state, 'menu');
  buyDrone(state, kind);
  resume(state);
}
