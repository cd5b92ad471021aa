import { sha256 } from '@noble/hashes/sha2.js';
import { createView, utf8ToBytes } from '@noble/hashes/utils.js';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Seed } from '../../platform/seed.ts';

export { MAX_SEED, type Seed } from '../../platform/seed.ts';

/**
 * A generator as plain data, so that it is stored and restored with the game that owns it. A number
 * seeds xoroshiro128+, whose state can be worked out from what it draws. A key is hashed with a
 * counter instead, so that no number of draws tells of the next.
 */
export type Random = { words: readonly number[] } | { key: string; draws: number };

export function seedRandom(seed: Seed): Random {
  if (typeof seed === 'string') return { key: seed, draws: 0 };
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin with similar numbers; a jump separates them.
  generator.jump();
  return { words: generator.getState() };
}

/** The seed of a second generator, whose draws have nothing to do with the first's. */
export function fork(seed: Seed, salt: number): Seed {
  return typeof seed === 'string' ? `${seed}/${salt}` : seed ^ salt;
}

/** From 0 up to, but not including, 1. */
export function fraction(random: Random): number {
  if ('key' in random) {
    const digest = createView(sha256(utf8ToBytes(`${random.key} ${random.draws++}`)));
    return Number(digest.getBigUint64(0) >> 11n) / 2 ** 53;
  }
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
