import { describe, expect, test } from 'vitest';
import { seedRandom } from '../../../server/games/kit/random.ts';
import { Distances } from '../../../server/games/phack-man/rules/maze/distances.ts';
import { generateMaze, piecesFor } from '../../../server/games/phack-man/rules/maze/generate.ts';
import {
  allSpots,
  exitsFrom,
  isFloor,
  isSpot,
  tileAt,
  tilesUnder,
} from '../../../server/games/phack-man/rules/maze/grid.ts';
import { sweep } from '../../support/sweep.ts';

const SIZES = [
  [1, 58, 37],
  [2, 64, 37],
  [3, 64, 40],
  [4, 70, 40],
  [5, 70, 43],
  [6, 76, 43],
  [7, 76, 46],
  [8, 82, 46],
];

const isOpen = (maze, x, y) => isFloor(tileAt(maze, x, y));
const everyTile = (maze, holds) =>
  maze.tiles.every((_, tile) => holds(tile % maze.width, Math.floor(tile / maze.width)));

const INVARIANTS = {
  'is symmetric': (maze) =>
    everyTile(maze, (x, y) => isOpen(maze, x, y) === isOpen(maze, maze.width - 1 - x, y)),

  'is sealed': (maze) =>
    everyTile(
      maze,
      (x, y) => !isOpen(maze, x, y) || (x % (maze.width - 1) > 0 && y % (maze.height - 1) > 0),
    ),

  'has every floor tile in an open 2×2'(maze) {
    const covered = new Set(allSpots(maze).flatMap((spot) => tilesUnder(maze, spot)));
    return covered.size === maze.tiles.filter(isFloor).length;
  },

  'has no open 3×3': (maze) =>
    everyTile(maze, (x, y) =>
      [0, 1, 2].some((dy) => [0, 1, 2].some((dx) => !isOpen(maze, x + dx, y + dy))),
    ),

  'has no walls that touch only diagonally': (maze) =>
    everyTile(maze, (x, y) => {
      const [a, b] = [isOpen(maze, x, y), isOpen(maze, x + 1, y)];
      return !(a !== b && isOpen(maze, x + 1, y + 1) === a && isOpen(maze, x, y + 1) === b);
    }),

  'has no corridor down the whole seam': (maze) =>
    Array.from({ length: maze.height - 3 }, (_, row) => row + 2).some(
      (y) => !isSpot(maze, { x: maze.width / 2, y }),
    ),

  'lets a body reach every spot'(maze) {
    const spots = allSpots(maze);
    return new Distances(maze, spots[0]).spots.length === spots.length;
  },

  'has no dead end': (maze) => allSpots(maze).every((spot) => exitsFrom(maze, spot).length >= 2),
};

describe.each(SIZES)('a maze for floor %i', (floor, width, height) => {
  const mazes = sweep(200).map((seed) => generateMaze(seedRandom(seed), floor));

  test(`is ${width}×${height}, and differs from seed to seed`, () => {
    for (const maze of mazes) expect([maze.width, maze.height]).toEqual([width, height]);
    expect(new Set(mazes.map(({ tiles }) => tiles.join(''))).size).toBe(mazes.length);
  });

  test.each(Object.entries(INVARIANTS))('%s', (_, holds) => {
    expect(mazes.flatMap((maze, seed) => (holds(maze) ? [] : [seed]))).toEqual([]);
  });
});

test('the plus arrives on floor 3, and the U and long corners on floor 6', () => {
  const largeShapesOn = (floor) => {
    const large = piecesFor(floor).filter(({ length }) => length > 4);
    return new Set(large.map((piece) => String(piece.map(({ x, y }) => `${x}/${y}`).sort()))).size;
  };
  // A plus lies one way round, a U and an even corner four, and an uneven corner eight.
  expect([2, 3, 5, 6].map(largeShapesOn)).toEqual([0, 1, 1, 17]);
});
