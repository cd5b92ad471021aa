/** What it does on the screens, with the commands that their forms send. */
import { applyCommand } from '../../../../server/games/phack-man/rules/commands.ts';
import { least } from '../../../../server/games/phack-man/rules/model/crew.ts';
import { perkChoicesOf } from '../../../../server/games/phack-man/rules/screens/perks.ts';
import { viewFor } from '../../../../server/games/phack-man/rules/systems/fog.ts';
import { DRONES } from '../../../../server/games/phack-man/rules/tables/gadgets.ts';
import { isMod } from '../../../../server/games/phack-man/rules/tables/guns.ts';
import { levelOf } from '../../../../server/games/phack-man/rules/tables/upgrades.ts';
import { isForeman } from './teamwork.ts';

/** The rest of a crew leave this much industry for the foreman's defence. */
const DEFENCE_FUND = 120;

/** The first seat chooses and buys for the crew, and everyone fits the style's mod. */
export function shop(state, style) {
  applyCommand(state, 0, { kind: 'choosePerk', perk: perkFor(style, perkChoicesOf(state)) });
  buyUpgrades(state, style);
  const gun = style.upgrades.find(isMod);
  for (const { seat } of state.crew) applyCommand(state, seat, { kind: 'fitGun', gun });
}

/** The earliest on the style's list, or else the first offered. */
function perkFor({ perks }, choices) {
  return least(choices, ({ id }) => (perks.includes(id) ? perks.indexOf(id) : Infinity)).id;
}

function buyUpgrades(state, style) {
  const wanted = {};
  for (const upgrade of style.upgrades) {
    wanted[upgrade] = (wanted[upgrade] ?? 0) + 1;
    if (levelOf(viewFor(state, 0).upgrades, upgrade) >= wanted[upgrade]) continue;
    // He saves up for the next on the list, or the cheap would always come before a mod.
    if (applyCommand(state, 0, { kind: 'buyUpgrade', upgrade })) return;
  }
}

/** Only while he gathers: after that, his industry is spoken for. */
export function buyDrone(state, seat, style) {
  const view = viewFor(state, seat);
  const { phase, drones, industry, floor } = view;
  // On the first floors a defence comes before drones.
  const wanted = style.drones.slice(0, floor - 1);
  if (phase !== 'playing' || drones.length >= wanted.length) return;
  const drone = wanted.find((kind) => !drones.some((owned) => owned.kind === kind)) ?? wanted[0];
  if (industry < DRONES[drone].price + (isForeman(view) ? 0 : DEFENCE_FUND)) return;
  for (const kind of ['openMenu', 'buyDrone', 'resume']) applyCommand(state, seat, { kind, drone });
}
