import { ticksIn } from '../../../../server/arena/protocol/arena-game.ts';
import { phackMan } from '../../../../server/games/phack-man/rules/game.ts';
import { nextFloor } from '../../../../server/games/phack-man/rules/systems/phases.ts';
import { Autoplayer } from './bot.ts';
import { buyDrones, buyUpgrades } from './shopping.ts';

const MENU_EVERY_TICKS = ticksIn(3);
const STUCK_STEPS = ticksIn(20 * 60);

/** Plays on until the run is over or `isDone`, and throws if a floor never ends. */
export function autoplay(state, style, isDone = (_state) => false) {
  const bot = new Autoplayer(style);
  const look = () => phackMan.viewFor(state, 0);
  for (let steps = 1; state.phase !== 'over' && !isDone(state); steps++) {
    if (steps > STUCK_STEPS)
      throw new Error(`Seed ${state.seed} is stuck on floor ${state.floor.number}`);
    if (state.phase === 'between') {
      buyUpgrades(state, style);
      nextFloor(state);
      steps = 0;
    } else if (steps % MENU_EVERY_TICKS === 0 && bot.isGathering) buyDrones(state, style);
    phackMan.step(state, [{ seat: 0, input: bot.act(look) }]);
  }
  return state;
}
