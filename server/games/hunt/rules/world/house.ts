import { type Door, type Exit, lookUp, type Room } from '../content/content.ts';
import type { Game, Run } from '../run.ts';
import { isCarried } from './places.ts';
import { waysFrom } from './ways.ts';

export function here({ content, run }: Game): Room {
  return lookUp(content.rooms, run.room);
}

export function isLocked(run: Run, door: Door | undefined): boolean {
  return door !== undefined && !run.unlocked.includes(door.id);
}

/** The only way that the player changes room. */
export function enter({ run }: Game, room: string): void {
  run.previousRoom = run.room;
  run.room = room;
  if (!run.visited.includes(room)) run.visited.push(room);
}

/** The shortest way through visited rooms. Only its last door may be one that will not open. */
export function routeTo({ content, run }: Game, goal: string): Exit[] | undefined {
  const opens = (door?: Door): boolean => !door || !isLocked(run, door) || isCarried(run, door.key);
  const canUse = ({ to, door }: Exit): boolean =>
    to === goal || (run.visited.includes(to) && opens(door));
  return waysFrom(content, run.room, canUse).get(goal);
}
