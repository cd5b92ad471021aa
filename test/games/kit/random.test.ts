import { expect, test } from 'vitest';
import { fraction, integer, seedRandom, shuffled } from '../../../server/games/kit/random.ts';

const draw = (random, count) => Array.from({ length: count }, () => fraction(random));

test('the same seed gives the same numbers', () => {
  expect(draw(seedRandom(7), 5)).toEqual(draw(seedRandom(7), 5));
});

test('a generator stored as JSON carries on where it was', () => {
  const random = seedRandom(7);
  draw(random, 3);
  const restored = JSON.parse(JSON.stringify(random));
  expect(draw(restored, 5)).toEqual(draw(random, 5));
});

test('neighbouring seeds spread their first number over the whole range, ends included', () => {
  const counts = [0, 0, 0, 0];
  for (let seed = 0; seed < 1000; seed++) counts[integer(seedRandom(seed), 0, 3)]++;
  for (const count of counts) expect(count).toBeGreaterThan(200);
});

test('shuffling keeps every item and changes their order', () => {
  const items = [1, 2, 3, 4, 5, 6, 7, 8];
  const result = shuffled(seedRandom(1), items);
  expect(result).not.toEqual(items);
  expect(result.toSorted()).toEqual(items);
});
