import { pick, type Random } from '../../../kit/random.ts';
import { type Piece, SMALL_PIECE_SQUARES } from './pieces.ts';

const MISFITS = 20;
const GAP_PENALTY = 3;

export interface Size {
  columns: number;
  rows: number;
}

/** Tetris on its side. Gives the pieces where they came to rest, the first a small one. */
export function slidePieces(random: Random, size: Size, pieces: readonly Piece[]): Piece[] {
  const small = pieces.filter(({ length }) => length <= SMALL_PIECE_SQUARES);
  const placed: Piece[] = [];
  /** For each row, the first column that a piece coming from the right can reach. */
  let front: readonly number[] = Array.from({ length: size.rows }, () => 0);
  for (let misfits = 0; misfits < MISFITS; ) {
    const piece = pick(random, placed.length === 0 ? small : pieces);
    const landings = front
      .map((_, row) => land(piece, row, front))
      .filter(({ squares }) => squares.every(({ x, y }) => x < size.columns && y < size.rows));
    if (landings.length === 0) {
      misfits += 1;
      continue;
    }
    const lowest = Math.min(...landings.map(({ score }) => score));
    const chosen = pick(
      random,
      landings.filter(({ score }) => score === lowest),
    );
    placed.push(chosen.squares);
    front = chosen.front;
  }
  return placed;
}

interface Landing {
  squares: Piece;
  front: readonly number[];
  score: number;
}

function land(piece: Piece, row: number, before: readonly number[]): Landing {
  const column = Math.max(...piece.map(({ x, y }) => (before[row + y] ?? 0) - x));
  const squares = piece.map(({ x, y }) => ({ x: column + x, y: row + y }));
  const front = [...before];
  for (const { x, y } of squares) front[y] = Math.max(front[y] ?? 0, x + 1);
  const gaps = sum(front) - sum(before) - piece.length;
  return { squares, front, score: column + GAP_PENALTY * gaps };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
