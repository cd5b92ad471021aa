/** Simulated players of any house. Each plays one run, and returns the view at its end. */

import { play } from '../../../server/games/hunt/rules/solver/solver.ts';
import { chance, pick, seedRandom } from '../../../server/games/kit/random.ts';
import { huntInHouse, textOf } from '../rules/support.ts';

const MAX_PRESSES = 400;

function playOut(content, setup, secondsPerCommand, style) {
  const hunt = huntInHouse(content, setup);
  for (const command of play(content, hunt.view, style)) {
    hunt.wait(secondsPerCommand);
    hunt.type(command);
  }
  return hunt.view();
}

/** The product's solver, against the clock. */
export function solver(content, setup) {
  return playOut(content, setup, 2);
}

/**
 * The solver, typing every 4 s and making the most of its costume. It picks up any spare treasure
 * that it passes, unless it is a witch. A vampire bites the cheap sweets, and a robot cracks codes.
 */
export function inCharacter(content, setup) {
  const { costume } = setup;
  const tried = new Set();
  const distraction = ({ room, inventory, isEscaping }) => {
    const sizeOf = ({ id }) => content.items.get(id)?.size;
    const isCoded = ({ id }) => content.containers.get(id)?.lock?.key === undefined;
    const safes = room.things.filter(
      (thing) => content.containers.get(thing.id)?.lock && isCoded(thing),
    );
    const snacks = inventory.filter((item) => ['mini', 'fun_size'].includes(sizeOf(item)));
    const ideas = {
      vampire: snacks.slice(0, 1).map(({ label }) => `really eat ${label}`),
      robot: safes.flatMap(({ label }) => [`examine ${label}`, `unlock ${label}`]),
    };
    const takes =
      costume === 'witch' ? [] : room.things.filter(sizeOf).map(({ command }) => command);
    const idea = [...takes, ...(ideas[costume] ?? [])].find((command) => !tried.has(command));
    if (isEscaping || !idea) return undefined;
    tried.add(idea);
    return idea;
  };
  return playOut(content, setup, 4, { distraction });
}

/** Meets a lock before seeking its clues, and explores to find what they have not yet seen. */
export function withoutAMap(content) {
  return (errands, view, planner) => {
    const inOrder = errands.flatMap((errand) =>
      errand.forLock && !planner.isDone(errand.forLock) ? planner.reach(errand.forLock) : errand,
    );
    const known = inOrder.filter(({ room }) => planner.hasBeenIn(room));
    if (known.length === inOrder.length) return known;
    const unexplored = view.map
      .flatMap(({ id }) => content.rooms.get(id).exits)
      .filter(({ to }) => !planner.hasBeenIn(to))
      .flatMap(({ to }) => planner.reach({ room: to }).filter(({ command }) => !command));
    return [...known, ...unexplored];
  };
}

/**
 * Reads the clues but has never seen the house, and types every 6 s. One command in four is lost
 * to a guess or a typo, and in one new room in four they misread a clue and search the wrong thing.
 */
export function reader(content, setup) {
  const random = seedRandom(setup.seed);
  const seen = new Set();
  const distraction = ({ room, isEscaping }, count) => {
    const isNew = !seen.has(room.id);
    seen.add(room.id);
    const places = room.things.filter(({ kind }) => kind === 'fixture');
    if (isEscaping) return undefined;
    if (isNew && places.length > 0 && chance(random, 1 / 4))
      return `search ${pick(random, places).label}`;
    return count % 4 === 3 ? 'look' : undefined;
  };
  return playOut(content, setup, 6, { distraction, narrow: withoutAMap(content) });
}

/**
 * Types every 6 s and reads nothing: searches and opens everything in each room, takes what turns
 * up, tries what they carry on any lock, and moves on. They even escape as well as the solver.
 */
export function sweeper(content, setup) {
  const hunt = huntInHouse(content, setup);
  const type = (command) => {
    hunt.wait(6);
    hunt.type(command);
  };
  const visits = new Map();
  const isDone = () => hunt.run.ended || hunt.view().list.every(({ found }) => found);
  while (!isDone()) {
    const { room, inventory } = hunt.view();
    visits.set(room.id, (visits.get(room.id) ?? 0) + 1);
    const shut = room.things.filter(
      ({ id, kind }) => kind === 'fixture' && !hunt.run.opened.includes(id),
    );
    for (const { id, label } of shut) {
      const { lock } = content.containers.get(id);
      const tool = inventory.find((item) => item.id === lock?.key);
      if (tool || visits.get(room.id) === 1)
        type(tool ? `use ${tool.label} on ${label}` : `search ${label}`);
    }
    if (hunt.view().room.things.some(({ kind }) => kind === 'item')) type('take all');
    const exits = content.rooms.get(room.id).exits;
    const canPass = ({ door }) =>
      !door || hunt.run.unlocked.includes(door.id) || hunt.has(door.key);
    const [next] = exits
      .filter(canPass)
      .sort((a, b) => (visits.get(a.to) ?? 0) - (visits.get(b.to) ?? 0));
    if (!isDone()) type(`go ${next.direction}`);
  }
  for (const command of play(content, hunt.view)) type(command);
  return hunt.view();
}

/** Types nothing but "hint", and presses whatever else it offers, every 2 s. */
export function hintPresser(content, setup) {
  const hunt = huntInHouse(content, setup);
  const press = (command) => {
    hunt.wait(2);
    return hunt.type(command);
  };
  for (let presses = 0; !hunt.run.ended && presses < MAX_PRESSES; presses++) {
    const offers = press('hint')
      .paragraphs.flat()
      .flatMap(({ command }) => command ?? []);
    const [offer] = offers.filter((command) => command !== 'hint' && command !== 'list');
    if (offer) press(offer);
  }
  return hunt.view();
}

/** For a failure's message. */
export function lastWordsOf({ transcript }) {
  return transcript
    .slice(-8)
    .map((reply) => `${reply.echo ? `> ${reply.echo}\n` : ''}${textOf(reply)}`)
    .join('\n');
}
