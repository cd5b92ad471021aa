/** The product's solver at a hunt's keyboard, as itself or as a newcomer. */
import { play } from '../../../server/games/hunt/rules/solver/solver.ts';
import { withoutAMap } from '../houses/players.ts';
import { content, newHunt } from './support.ts';

const OPENING = ['open mailbox', 'take all', 'read note'];
const WASTES_ONE_IN = 4;
const ARMFUL = 10;

/** How somebody who reads the text, but has never seen the house, falls short of the solver. */
const NEWCOMER = {
  /** They follow the opening, pocket what they see, and lose commands to guesses and typos. */
  distraction({ room, inventory }, count) {
    const seesCandy = room.things.some(({ id }) => content.items.get(id)?.size);
    if (count < OPENING.length) return OPENING[count];
    if (count % WASTES_ONE_IN === 0) return 'look';
    return seesCandy && inventory.length < ARMFUL ? 'take all' : undefined;
  },
  narrow: withoutAMap(content),
};

/** Yields commands until the run ends. */
export function* solve(look, { everything = false, newcomer = false } = {}) {
  yield* play(content, look, { everything, ...(newcomer && NEWCOMER) });
  if (!look().ending) throw new Error(`The solver is stuck in ${look().room.id}`);
}

/** Lets the solver play a hunt, to its end or `until` the view satisfies it. Returns what it typed. */
export function playOut(hunt, { secondsPerCommand = 0, until, ...goal } = {}) {
  const typed = [];
  for (const command of solve(hunt.view, goal)) {
    hunt.wait(secondsPerCommand);
    hunt.type(command);
    typed.push(command);
    if (until?.(hunt.view())) break;
  }
  return typed;
}

/** Commands that win the run with this seed, ending with the one that ends it. */
export function winningCommands(seed, difficulty = 'normal') {
  return playOut(newHunt({ seed, difficulty }));
}
