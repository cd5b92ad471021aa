import { phackMan } from '../../../../server/games/phack-man/rules/game.ts';
import { FLOORS } from '../../../../server/games/phack-man/rules/tables/floors.ts';
import { JANITOR } from '../../../../server/games/phack-man/rules/tables/tuning.ts';
import { autoplay } from './play.ts';
import { STYLES } from './styles.ts';

/** The last floor at the moment of the lift, fortified by a builder who arrived rich and upgraded. */
export function fortifiedLastFloor(seed) {
  const state = phackMan.start({ floor: FLOORS.length }, seed);
  state.industry = 1000;
  for (const id of STYLES.builder.upgrades) state.upgrades[id] = (state.upgrades[id] ?? 0) + 1;
  return autoplay(state, STYLES.builder, () => {
    state.lives = JANITOR.lives.max;
    return state.crew[0].carrying;
  });
}
