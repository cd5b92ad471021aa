import { type Content, type Exit, lookUp } from '../content/content.ts';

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
