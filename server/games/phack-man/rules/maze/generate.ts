import type { Point } from '../../../kit/geometry.ts';
import { chance, type Random } from '../../../kit/random.ts';
import { planOf } from '../floors.ts';
import { fillLeftovers } from './leftovers.ts';
import { type Piece, piecesFor, SMALL_PIECE_SQUARES } from './pieces.ts';
import { type Size, slidePieces } from './slide.ts';
import { type Terrain, TILE, type Tile } from './terrain.ts';

const SQUARE_TILES = 3;
const HULL_TILES = 2;
const FUSING_CHANCE = 0.75;

/** Pieces become the walls, and the cracks between them the corridors. */
export function generateMaze(random: Random, floor: number): Terrain {
  const half = planOf(floor);
  const pieces = fillLeftovers(half, slidePieces(random, half, piecesFor(floor)));
  return trace({ columns: 2 * half.columns, rows: half.rows }, mirror(random, half, pieces));
}

/** The side that the pieces slid towards becomes the seam. */
function mirror(random: Random, { columns }: Size, pieces: readonly Piece[]): Piece[] {
  return pieces.flatMap((piece, index) => {
    const right = piece.map(({ x, y }) => ({ x: columns + x, y }));
    const left = piece.map(({ x, y }) => ({ x: columns - 1 - x, y }));
    const mayFuse = piece.length <= SMALL_PIECE_SQUARES && piece.some(({ x }) => x === 0);
    // The first always fuses, so that no corridor runs the whole seam.
    const fuses = index === 0 || (mayFuse && chance(random, FUSING_CHANCE));
    return fuses ? [[...left, ...right]] : [left, right];
  });
}

/** Any tile with another owner among its eight neighbours is floor. The hull is an owner too. */
export function trace({ columns, rows }: Size, pieces: readonly Piece[]): Terrain {
  const owners: Piece[] = [];
  for (const piece of pieces) for (const { x, y } of piece) owners[y * columns + x] = piece;

  const ownerAt = (x: number, y: number): Piece | undefined => {
    const column = Math.floor((x - HULL_TILES) / SQUARE_TILES);
    const row = Math.floor((y - HULL_TILES) / SQUARE_TILES);
    return column >= 0 && column < columns ? owners[row * columns + column] : undefined;
  };
  const width = columns * SQUARE_TILES + 2 * HULL_TILES;
  const height = rows * SQUARE_TILES + 2 * HULL_TILES;
  const tiles = Array.from({ length: width * height }, (_, index): Tile => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const owner = ownerAt(x, y);
    // Squares are wider than the neighbourhood, so its corners meet every square that it does.
    const isInside = [-1, 1].every((dy) =>
      [-1, 1].every((dx) => ownerAt(x + dx, y + dy) === owner),
    );
    return isInside ? TILE.wall : TILE.normal;
  });
  return { width, height, tiles };
}

/** Where squares meet: every third spot of a rail, and every junction. */
export function isSquareCorner({ x, y }: Point): boolean {
  return x % SQUARE_TILES === HULL_TILES && y % SQUARE_TILES === HULL_TILES;
}
