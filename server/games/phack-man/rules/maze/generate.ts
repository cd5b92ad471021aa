import type { Point } from '../../../kit/geometry.ts';
import { chance, pick, type Random } from '../../../kit/random.ts';
import { planOf } from '../tables/floors.ts';
import { gridDistance, type Terrain, TILE, type Tile } from './grid.ts';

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

/** The squares of one piece lying one way round, with the least x and y both 0. */
type Piece = readonly Point[];

/** Each as it is drawn, with a space between rows. */
const SHAPES: readonly { fromFloor: number; drawings: readonly string[] }[] = [
  {
    fromFloor: 1,
    drawings: ['##', '###', '## #.', '####', '## ##', '### .#.', '### #..', '##. .##'],
  },
  { fromFloor: 3, drawings: ['.#. ### .#.'] },
  { fromFloor: 6, drawings: ['#.# ###', '### #.. #..', '#### #...'] },
];

/** A piece of this many squares cannot curl round another, even when fused with its reflection. */
const SMALL_PIECE_SQUARES = 4;

/** Every shape that a floor is built from, each in all eight ways round. */
export function piecesFor(floor: number): Piece[] {
  return SHAPES.filter(({ fromFloor }) => fromFloor <= floor)
    .flatMap(({ drawings }) => drawings.map(squaresOf))
    .flatMap((piece) => [piece, piece.map(({ x, y }) => ({ x: y, y: x }))])
    .flatMap((piece) => [piece, flipped(piece, 'x')])
    .flatMap((piece) => [piece, flipped(piece, 'y')]);
}

function squaresOf(drawing: string): Piece {
  return drawing
    .split(' ')
    .flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? [{ x, y }] : [])));
}

function flipped(piece: Piece, axis: keyof Point): Piece {
  const far = Math.max(...piece.map((square) => square[axis]));
  return piece.map((square) => ({ ...square, [axis]: far - square[axis] }));
}

/** Sliding stops once this many pieces have failed to fit. */
const MAX_MISFITS = 20;
const GAP_PENALTY = 3;

interface Size {
  columns: number;
  rows: number;
}

/** Tetris on its side. Gives the pieces where they came to rest, the first a small one. */
function slidePieces(random: Random, size: Size, pieces: readonly Piece[]): Piece[] {
  const small = pieces.filter(({ length }) => length <= SMALL_PIECE_SQUARES);
  const placed: Piece[] = [];
  /** For each row, the first column that a piece coming from the right can reach. */
  let front: readonly number[] = Array.from({ length: size.rows }, () => 0);
  for (let misfits = 0; misfits < MAX_MISFITS; ) {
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

/** A piece any larger could close round a neighbour and cut its corridor off. */
const MOST_SQUARES = 6;

/** Gives every square to a piece, since a hole would become a hall. The first piece is left as it is. */
function fillLeftovers({ columns, rows }: Size, placed: readonly Piece[]): Piece[] {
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
