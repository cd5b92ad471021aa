import { randomBytes, randomInt } from 'node:crypto';
import { MAX_SEED } from '../games/kit/random.ts';

export function freshSeed(): number {
  return randomInt(MAX_SEED + 1);
}

/** Short enough for an address, and too long to guess. */
export function randomToken(): string {
  return randomBytes(9).toString('base64url');
}
