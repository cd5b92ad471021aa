import { type Point, type Rect, rayInto, rayOutOf } from '../../kit/geometry.ts';
import { type Cabin, FLOOR, type Furniture } from './cabins/cabin.ts';

/** All that stops players, pillows and light. To change it, replace it whole. */
export interface Surroundings {
  readonly walls: Readonly<Rect>;
  /** A door is here only while it is shut. */
  readonly furniture: readonly Readonly<Furniture>[];
}

export function surroundingsOf(cabin: Cabin, shutDoors = cabin.doors): Surroundings {
  return { walls: FLOOR, furniture: [...cabin.furniture, cabin.centrepiece, ...shutDoors] };
}

export function stopsPlayers({ kind }: Furniture): boolean {
  return kind !== 'door';
}

/** How far something `radiusPx` from centre to edge can go in a straight line. */
export function clearance(
  from: Point,
  angle: number,
  radiusPx: number,
  { walls, furniture }: Surroundings,
): number {
  const direction = { x: Math.cos(angle), y: Math.sin(angle) };
  let nearest = rayOutOf(walls, from, direction, radiusPx);
  for (const piece of furniture) {
    nearest = Math.min(nearest, rayInto(piece, from, direction, radiusPx));
  }
  return nearest;
}
