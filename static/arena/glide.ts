import type { Point } from '../../server/games/kit/geometry.ts';

export function between(start: Point, end: Point, fraction: number): Point {
  return { x: start.x + (end.x - start.x) * fraction, y: start.y + (end.y - start.y) * fraction };
}

/** Moves each thing part of the way to its later self. One that has none stands still. */
export function glide<Thing extends Point & { id: number }>(
  earlier: readonly Thing[],
  later: readonly Thing[],
  fraction: number,
): Thing[] {
  const ends = new Map(later.map((thing) => [thing.id, thing]));
  return earlier.map((thing) => {
    const end = ends.get(thing.id) ?? thing;
    return end.x === thing.x && end.y === thing.y
      ? thing
      : { ...thing, ...between(thing, end, fraction) };
  });
}
