import type { Point } from '../../../kit/geometry.ts';
import { type Piece, SMALL_PIECE_SQUARES } from './pieces.ts';
import { gridDistance } from './rails.ts';
import type { Size } from './slide.ts';

/** A piece any larger could close round a neighbour and cut its corridor off. */
const MOST_SQUARES = 6;

/** Gives every square to a piece, since a hole would become a hall. The first piece is left as it is. */
export function fillLeftovers({ columns, rows }: Size, placed: readonly Piece[]): Piece[] {
  const taken = new Set(placed.flat().map(({ x, y }) => y * columns + x));
  const free = new Set(
    Array.from({ length: columns * rows }, (_, index) => index)
      .filter((index) => !taken.has(index))
      .map((index) => ({ x: index % columns, y: Math.floor(index / columns) })),
  );
  const pieces = new Set([...placed.map((piece) => [...piece]), ...grouped(free)]);
  const [first] = pieces;
  for (const lone of pieces) {
    if (lone.length > 1) continue;
    const [host] = [...pieces]
      .filter((piece) => piece !== first && piece.length < MOST_SQUARES)
      .filter((piece) => lone.some((square) => borders(piece, square)))
      .sort((a, b) => a.length - b.length);
    if (!host) continue;
    host.push(...lone);
    pieces.delete(lone);
  }
  return [...pieces];
}

function grouped(free: Set<Point>): Point[][] {
  const groups: Point[][] = [];
  for (const start of free) {
    const group: Point[] = [];
    let next: Point | undefined = start;
    while (next && group.length < SMALL_PIECE_SQUARES) {
      group.push(next);
      free.delete(next);
      next = [...free].find((square) => borders(group, square));
    }
    groups.push(group);
  }
  return groups;
}

function borders(piece: Piece, square: Point): boolean {
  return piece.some((own) => gridDistance(own, square) === 1);
}
