import type { Point } from '../../../kit/geometry.ts';

/** The squares of one piece lying one way round, with the least x and y both 0. */
export type Piece = readonly Point[];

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
export const SMALL_PIECE_SQUARES = 4;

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
