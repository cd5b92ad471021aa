import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A generator as plain data, so that it is stored and restored with the game that owns it. */
export interface Random {
  words: readonly number[];
}

export const MAX_SEED = 2 ** 32 - 1;

export function seedRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin with similar numbers; a jump separates them.
  generator.jump();
  return { words: generator.getState() };
}

/** From 0 up to, but not including, 1. */
export function fraction(random: Random): number {
  const generator = xoroshiro128plusFromState(random.words);
  const value = uniformFloat64(generator);
  random.words = generator.getState();
  return value;
}

export function between(random: Random, min: number, max: number): number {
  return min + fraction(random) * (max - min);
}

/** Both ends are included. */
export function integer(random: Random, min: number, max: number): number {
  return Math.floor(between(random, min, max + 1));
}

export function chance(random: Random, probability: number): boolean {
  return fraction(random) < probability;
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  const item = items[integer(random, 0, items.length - 1)];
  if (item === undefined) throw new RangeError('Cannot pick from an empty list');
  return item;
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  return items
    .map((item) => ({ item, order: fraction(random) }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}
