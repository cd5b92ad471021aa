import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bevelled,
  mapOutlines,
  oozing,
  trace,
} from '../../../server/games/phack-man/rules/maze/outlines.ts';

const area = (width, height, left = 0, top = 0) => ({ left, top, width, height });

/** How many times the loops go round a tile, which is what SVG fills by. */
const windingAt = (loops, x, y) =>
  loops
    .flatMap((loop) => loop.map((from, index) => [from, loop[(index + 1) % loop.length]]))
    .filter(([from, to]) => from.x > x && Math.min(from.y, to.y) === y)
    .reduce((sum, [from, to]) => sum + to.y - from.y, 0);

test('outlines enclose just the tiles asked for, holes and diagonals included', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 36, maxLength: 36 }), (tiles) => {
      const loops = trace(area(6, 6, -2, -3), (x, y) => tiles[(y + 3) * 6 + x + 2]);
      const filled = tiles.map((_, index) =>
        windingAt(loops, (index % 6) - 2, Math.floor(index / 6) - 3),
      );
      expect(filled).toEqual(tiles.map(Number));
    }),
    { seed: 1 },
  );
});

test('a map merges tiles of a kind, and leaves out the unexplored', () => {
  expect(mapOutlines({ width: 4, height: 2, tiles: [1, 1, 1, 0, 2, 4, 5, 0] })).toEqual({
    walls: 'M0 0 3 0 3 1 0 1Z',
    floor: 'M0 1 3 1 3 2 0 2Z',
    infected: 'M1 1 2 1 2 2 1 2Z',
    powered: 'M2 1 3 1 3 2 2 2Z',
  });
});

test('a bevel cuts each corner', () => {
  const block = trace(area(2, 1), () => true);
  expect(bevelled(block, 0.25)).toBe('M0 0.25 0.25 0 1.75 0 2 0.25 2 0.75 1.75 1 0.25 1 0 0.75Z');
});

test('slime has the same edge whichever area it is traced in', () => {
  const curves = (left) =>
    oozing(
      trace(area(8, 2, left), () => true),
      0.3,
    ).split('Q');
  expect(curves(0).slice(6, 8)).toEqual(curves(4).slice(2, 4));
});
