import { type Door, type Exit, lookUp, type Room } from '../content/content.ts';
import type { Game, Run } from '../run.ts';
import { isCarried } from './places.ts';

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
  const routes = new Map<string, Exit[]>([[run.room, []]]);
  for (const [room, route] of routes) {
    const door = route.at(-1)?.door;
    if (room === goal) return route;
    if (!run.visited.includes(room)) continue;
    if (door && isLocked(run, door) && !isCarried(run, door.key)) continue;
    for (const exit of lookUp(content.rooms, room).exits) {
      if (!routes.has(exit.to)) routes.set(exit.to, [...route, exit]);
    }
  }
  return undefined;
}
