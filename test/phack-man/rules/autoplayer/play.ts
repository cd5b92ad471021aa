import { ticksIn } from '../../../../server/arena/protocol/arena-game.ts';
import { applyCommand } from '../../../../server/games/phack-man/rules/commands.ts';
import { phackMan } from '../../../../server/games/phack-man/rules/game.ts';
import { Autoplayer } from './bot.ts';
import { buyDrone, shop } from './shopping.ts';

const MENU_EVERY_TICKS = ticksIn(3);
const STUCK_STEPS = ticksIn(20 * 60);

/** Plays every seat until the run is over or `isDone`, and throws if a floor never ends. */
export function autoplay(state, style, isDone = (_state) => false) {
  const players = state.crew.map(({ seat }) => ({
    seat,
    bot: new Autoplayer(style),
    look: () => phackMan.viewFor(state, seat),
  }));
  for (let steps = 1; state.phase !== 'over' && !isDone(state); steps++) {
    if (steps > STUCK_STEPS)
      throw new Error(`Seed ${state.seed} is stuck on floor ${state.floor.number}`);
    if (state.phase === 'between') {
      shop(state, style);
      for (const { seat } of players) applyCommand(state, seat, { kind: 'nextFloor' });
      steps = 0;
    } else if (steps % MENU_EVERY_TICKS === 0) {
      for (const { seat, bot } of players) if (bot.isGathering) buyDrone(state, seat, style);
    }
    phackMan.step(
      state,
      players.map(({ seat, bot, look }) => ({ seat, input: bot.act(look) })),
    );
  }
  return state;
}
