import { phackMan } from '../../../../server/games/phack-man/rules/game.ts';
import { nextFloor } from '../../../../server/games/phack-man/rules/systems/phases.ts';
import { FLOORS } from '../../../../server/games/phack-man/rules/tables/floors.ts';
import { shop } from './shopping.ts';

/** How much of each floor's science the autoplayer collects, roughly. */
const SCIENCE_SHARE = 0.8;

/**
 * A run that begins on a later floor, with the upgrades that the style would have bought by then
 * and only the perks that are given.
 */
export function arrivalAt(
  floor,
  style,
  seed,
  { crew, science = scienceBefore(floor), perks = [] } = {},
) {
  const state = phackMan.start({ floor: floor - 1, crew }, seed);
  Object.assign(state, { phase: 'between', science });
  shop(state, style);
  state.perks = perks;
  nextFloor(state);
  return state;
}

function scienceBefore(floor) {
  const supply = FLOORS.slice(0, floor - 1).reduce((sum, { science }) => sum + science, 0);
  return Math.round(SCIENCE_SHARE * supply);
}
