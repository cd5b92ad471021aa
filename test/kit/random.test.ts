import { expect, test } from 'vitest';
import { fork, fraction, integer, seedRandom, shuffled } from '../../server/games/kit/random.ts';

const draw = (random, count) => Array.from({ length: count }, () => fraction(random));

test('the same seed gives the same numbers', () => {
  expect(draw(seedRandom(7), 5)).toEqual(draw(seedRandom(7), 5));
});

test.each([7, 'a key'])('a generator of %s stored as JSON carries on where it was', (seed) => {
  const random = seedRandom(seed);
  draw(random, 3);
  const restored = JSON.parse(JSON.stringify(random));
  expect(draw(restored, 5)).toEqual(draw(random, 5));
});

test('neighbouring seeds spread their first number over the whole range, ends included', () => {
  const counts = [0, 0, 0, 0];
  for (let seed = 0; seed < 1000; seed++) counts[integer(seedRandom(seed), 0, 3)]++;
  for (const count of counts) expect(count).toBeGreaterThan(200);
});

test('a key’s numbers spread over the whole range, and its forks draw others', () => {
  const counts = [0, 0, 0, 0];
  const random = seedRandom('a key');
  for (let drawn = 0; drawn < 1000; drawn++) counts[integer(random, 0, 3)]++;
  expect(counts.filter((count) => count > 200)).toHaveLength(4);
  const seeds = ['a key', fork('a key', 1), fork('a key', 2)];
  expect(new Set(seeds.flatMap((seed) => draw(seedRandom(seed), 20))).size).toBe(60);
});

test('shuffling keeps every item and changes their order', () => {
  const items = [1, 2, 3, 4, 5, 6, 7, 8];
  const result = shuffled(seedRandom(1), items);
  expect(result).not.toEqual(items);
  expect(result.toSorted()).toEqual(items);
});
