/** Where the player is, and the ways between rooms. */
import { actsAs } from '../costumes.ts';
import { type Content, type Door, type Exit, lookUp, type Room } from '../house/content.ts';
import { roundsOf } from '../house/reach.ts';
import type { Game, Run } from '../run.ts';
import { noteTry } from './answers.ts';
import { isCarried } from './items.ts';

export function here({ content, run }: Game): Room {
  return lookUp(content.rooms, run.room);
}

export function isLocked(run: Run, door: Door | undefined): boolean {
  return door !== undefined && !run.unlocked.includes(door.id);
}

/** The only way that the player changes room. */
export function enter(game: Game, room: string): void {
  const { run } = game;
  abandonSteps(game);
  run.previousRoom = run.room;
  run.room = room;
  if (!run.visited.includes(room)) run.visited.push(room);
}

/** A round left half done would spoil the next, begun by a player who has fetched the clue. */
function abandonSteps(game: Game): void {
  for (const thing of here(game).fixtures) {
    if (thing.kind !== 'container' || thing.lock?.kind !== 'steps') continue;
    noteTry(game.run, thing.id, { entered: [], wrongTries: 0 });
  }
}

/** The shortest way through visited rooms. Only its last door may be one that will not open. */
export function routeTo({ content, run }: Game, goal: string): Exit[] | undefined {
  const opens = (door?: Door): boolean =>
    !door || !isLocked(run, door) || isCarried(run, door.key) || actsAs(run, 'sheet-ghost');
  const isOpen = ({ to, door }: Exit): boolean =>
    (to === goal || run.visited.includes(to)) && opens(door);
  const way = (canUse: (exit: Exit) => boolean): Exit[] | undefined =>
    waysFrom(content, run.room, canUse).get(goal);
  return way(isOpen) ?? way((exit) => exit.to === goal || isOpen(exit));
}

export function isIndoors({ rooms }: Content, room: string): boolean {
  return lookUp(rooms, room).wayIn === undefined;
}

/** By room: the shortest way there, through exits that pass the test. */
export function waysFrom(
  { rooms }: Content,
  start: string,
  canUse: (exit: Exit) => boolean = () => true,
): Map<string, Exit[]> {
  const ways = new Map<string, Exit[]>([[start, []]]);
  for (const [room, way] of ways) {
    for (const exit of lookUp(rooms, room).exits) {
      if (!ways.has(exit.to) && canUse(exit)) ways.set(exit.to, [...way, exit]);
    }
  }
  return ways;
}

/** The shortest way, whether or not the player knows it or has the keys to it yet. */
export function wayTo({ content, run }: Game, goal: string, from = run.room): Exit[] {
  const isOpen = (door: Door): boolean => !isLocked(run, door);
  return waysBy(content, from, lastRoundFor(content, goal), isOpen).get(goal) ?? [];
}

export function lastRoundFor(content: Content, room: string): number {
  return roundsOf(content).rooms.get(room) ?? Infinity;
}

/** Leaves out locked short cuts and the doors of later rounds, whose keys may lie at the end of the way. */
export function waysBy(
  content: Content,
  start: string,
  round: number,
  isOpen: (door: Door) => boolean,
): Map<string, Exit[]> {
  const { doors } = roundsOf(content);
  return waysFrom(
    content,
    start,
    ({ door }) => !door || isOpen(door) || (doors.get(door.id) ?? Infinity) <= round,
  );
}
