import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scoresFor } from '../../server/party/night.ts';

const scored = (placings) =>
  scoresFor(placings.map((placing, memberId) => ({ memberId, placing, facts: {} })));

test.each([
  [[1], [100]],
  [
    [1, 2, 3, 4],
    [100, 70, 40, 10],
  ],
  [
    [2, 4],
    [100, 10],
  ],
  [
    [1, 1, 3, 4],
    [85, 85, 40, 10],
  ],
])('placings of %j win %j', (placings, points) => {
  expect(scored(placings).map((score) => score.points)).toEqual(points);
});

test('a better placing always wins more, and ties neither make points nor lose them', () => {
  const placings = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 2, maxLength: 40 });
  fc.assert(
    fc.property(placings, (given) => {
      const scores = scored(given);
      for (const [index, next] of scores.slice(1).entries()) {
        const { memberId, points } = scores[index];
        expect(Math.sign(points - next.points)).toBe(
          Math.sign(given[next.memberId] - given[memberId]),
        );
      }
      const mean = scores.reduce((sum, { points }) => sum + points, 0) / scores.length;
      expect(Math.abs(mean - 55)).toBeLessThanOrEqual(0.5);
    }),
    { seed: 1 },
  );
});
