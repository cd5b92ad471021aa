import { phackMan } from '../../../../server/games/phack-man/rules/game.ts';
import { nextFloor } from '../../../../server/games/phack-man/rules/systems/phases.ts';
import { FLOORS } from '../../../../server/games/phack-man/rules/tables/floors.ts';
import { buyUpgrades } from './shopping.ts';

/** How much of each floor's science the autoplayer collects, roughly. */
const SCIENCE_SHARE = 0.8;

/** A run that begins on a later floor, with the upgrades that the style would have bought by then. */
export function arrivalAt(floor, style, seed, science = scienceBefore(floor)) {
  const state = phackMan.start({ floor: floor - 1 }, seed);
  Object.assign(state, { phase: 'between', science });
  buyUpgrades(state, style);
  nextFloor(state);
  return state;
}

function scienceBefore(floor) {
  const supply = FLOORS.slice(0, floor - 1).reduce((sum, { science }) => sum + science, 0);
  return Math.round(SCIENCE_SHARE * supply);
}
