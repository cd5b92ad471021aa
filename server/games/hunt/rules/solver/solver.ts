/**
 * Plays a house by typed commands. It knows the layout, but of the seed it knows only what the
 * view has shown, so a win proves that the clues are enough.
 */
import { sent } from '../escapes.ts';
import { askFeatures, type Errand } from '../feature.ts';
import { type Content, lookUp } from '../house/content.ts';
import type { HuntView } from '../hunt-view.ts';
import { perform } from '../perform.ts';
import { type RunSetup, startRun } from '../start.ts';
import { viewOf } from '../view.ts';
import { type Knowledge, Notebook } from './notebook.ts';
import { keyOf, Planner } from './planner.ts';

const MAX_COMMANDS = 500;

export interface Style {
  /** In place of what it would learn from the clues. */
  knowledge?: Knowledge;
  maxCommands?: number;
  /** It empties the house, rather than going home with the list. */
  everything?: boolean;
  /** Something to type first, for simulating a player who is not single-minded. */
  distraction?(view: HuntView, commandsSoFar: number): string | undefined;
  /** The errands to choose from, for simulating a player who does not know the layout. */
  narrow?(errands: Errand[], view: HuntView, planner: Planner): Errand[];
}

interface Solution {
  won: boolean;
  commands: string[];
  /** The name of the room in which it finished, or ran out of ideas. */
  lastRoom: string;
}

/** Plays one run with no clock. */
export function solve(content: Content, setup: RunSetup): Solution {
  const run = startRun(content, { ...setup, untimed: true });
  const commands: string[] = [];
  for (const command of play(content, () => viewOf(content, run))) {
    perform(content, run, command);
    commands.push(command);
  }
  const { ending, room } = viewOf(content, run);
  return { won: ending?.won ?? false, commands, lastRoom: room.name };
}

/** Yields commands, each to be carried out before the next, until the run ends or it is stuck. */
export function* play(
  content: Content,
  look: () => HuntView,
  style: Style = {},
): Generator<string> {
  const { knowledge: notebook = new Notebook(content), maxCommands = MAX_COMMANDS } = style;
  const done = new Set<string>();
  const everHeld = new Set<string>();
  for (let view = look(), count = 0; !view.ending && count < maxCommands; count++) {
    notebook.read(view.transcript);
    const planner = new Planner(content, view, notebook, done);
    for (const { id } of view.inventory) everHeld.add(id);
    const distraction = style.distraction?.(view, count);
    const errand =
      askFeatures(content, (feature) => feature.reflex?.(content, view)) ??
      (distraction ? { room: view.room.id, command: distraction } : undefined) ??
      nextErrand(content, view, planner, style, everHeld);
    const isHere = errand?.room === view.room.id;
    const command = isHere ? errand.command : errand && stepTowards(content, planner, errand.room);
    if (!errand || !command) return;
    yield sent(command);
    view = look();
    const reply = view.transcript.findLast(({ outcome }) => outcome !== 'event');
    if (isHere && reply?.outcome === 'done') done.add(keyOf(errand));
  }
}

function nextErrand(
  content: Content,
  view: HuntView,
  planner: Planner,
  { everything, narrow }: Style,
  everHeld: ReadonlySet<string>,
): Errand | undefined {
  const { room, list, carryLimit } = view;
  const missing = list.filter(({ found }) => !found).map(({ id }) => id);
  if (!everything && missing.length === 0) return { room: room.id, command: 'go home' };

  const bag = [...content.items.values()].find(({ liftsCarryLimit }) => liftsCarryLimit);
  const needsBag = list.length > (carryLimit ?? Infinity);
  const keys = keysIn(content);
  const isWanted = (id: string): boolean =>
    keys.has(id) ||
    missing.includes(id) ||
    (needsBag && id === bag?.id) ||
    Boolean(everything && (id === bag?.id || (content.items.get(id)?.size && !carryLimit)));
  const prize = room.things.find(({ id, kind }) => kind === 'item' && isWanted(id));
  if (prize) return { room: room.id, command: prize.command };

  // What was stolen is fetched last, which gives its thief time to get home.
  const isLost = (id: string): boolean => everHeld.has(id) && !planner.held(id);
  let errands = missing.filter((id) => !isLost(id)).flatMap((id) => planner.find(id));
  if (bag && needsBag) errands = planner.find(bag.id);
  if (everything) errands = bag && carryLimit ? planner.find(bag.id) : planner.ransack();
  const distance = (errand: Errand): number => planner.wayTo(errand.room).length;
  const [nearest] = (narrow?.(errands, view, planner) ?? errands).sort(
    (a, b) => distance(a) - distance(b),
  );
  const detour =
    nearest && askFeatures(content, (feature) => feature.solverDetour?.(content, view, nearest));
  return detour ?? nearest ?? askFeatures(content, (feature) => feature.recovery?.(content));
}

function keysIn({ house }: Content): Set<string> {
  const locks = Object.values(house.containers).map(({ lock }) => lock);
  return new Set([
    ...Object.values(house.doors).map(({ key }) => key),
    ...locks.flatMap((lock) => (lock && 'key' in lock ? lock.key : [])),
  ]);
}

/** "Go to" reaches as far as the first room that is new. */
function stepTowards({ rooms }: Content, planner: Planner, goal: string): string | undefined {
  const way = planner.wayTo(goal);
  const exit = way.find(({ to }) => !planner.hasBeenIn(to)) ?? way.at(-1);
  return exit && `go to ${lookUp(rooms, exit.to).name}`;
}
