import { plannerFor, wayBetween } from './errands.ts';
import { asNewcomer, distraction } from './newcomer.ts';
import { newNotebook } from './notebook.ts';
import { RECOVERY, reflex } from './reflexes.ts';
import { content, newHunt } from './support.ts';

const MAX_COMMANDS = 500;
const bag = [...content.items.values()].find(({ liftsCarryLimit }) => liftsCarryLimit);

/**
 * Yields commands until the run ends. It knows the layout of the house, and of the seed only what
 * `look()`, the view, has shown. It goes home with the list, unless it is after `everything`.
 * A `newcomer` does not know the layout either.
 */
export function* solve(look, { everything = false, newcomer = false } = {}) {
  const notebook = newNotebook();
  const done = new Set();
  const everHeld = new Set();
  for (let view = look(), count = 0; !view.ending; count++) {
    notebook.read(view.transcript);
    const planner = plannerFor(view, notebook, done);
    for (const { id } of view.inventory) everHeld.add(id);
    const task =
      reflex(view) ||
      (newcomer && distraction(view, count)) ||
      nextErrand(view, planner, { everything, newcomer, everHeld });
    if (!task || count > MAX_COMMANDS) throw new Error(`The solver is stuck in ${view.room.id}`);
    const isHere = task.room === view.room.id;
    yield isHere ? task.command : stepTowards(view, task.room);
    view = look();
    const reply = view.transcript.findLast(({ outcome }) => outcome !== 'event');
    if (isHere && reply.outcome === 'done') {
      done.add(`${task.room} ${task.countsAs ?? task.command}`);
    }
  }
}

function nextErrand(view, planner, { everything, newcomer, everHeld }) {
  const { room, list, carryLimit } = view;
  const missing = list.filter(({ found }) => !found).map(({ id }) => id);
  if (!everything && missing.length === 0) return { room: room.id, command: 'go home' };

  const isWanted = ({ id }) => {
    const item = content.items.get(id);
    const isKey = item?.name.endsWith(' key') && !item.spareKey;
    return (
      isKey || missing.includes(id) || (everything && (item === bag || (item?.size && !carryLimit)))
    );
  };
  const prize = room.things.find(isWanted);
  if (prize) return { room: room.id, command: prize.command };

  // What was stolen is fetched last, which gives its thief time to reach the nest.
  let errands = missing.filter((id) => !everHeld.has(id)).flatMap(planner.find);
  if (newcomer) errands = asNewcomer(view, planner, errands);
  if (everything && carryLimit) errands = planner.reach({ room: bag.start.split(':')[1] });
  else if (everything) errands = planner.ransack();
  const distance = (errand) => wayBetween(room.id, errand.room).length;
  return errands.sort((a, b) => distance(a) - distance(b))[0] ?? RECOVERY;
}

/** "Go to" reaches as far as the first room that is new. */
function stepTowards({ room, map }, goal) {
  const way = wayBetween(room.id, goal);
  const { to } = way.find((exit) => !map.some(({ id }) => id === exit.to)) ?? way.at(-1);
  return `go to ${content.rooms.get(to).name}`;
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
