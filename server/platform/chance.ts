import { randomBytes } from 'node:crypto';
import { KEY_BYTES, type Seed } from '../games/kit/random.ts';

export function freshSeed(): Seed {
  return randomBytes(KEY_BYTES).toString('base64url');
}

/** Short enough for an address, and too long to guess. */
export function randomToken(): string {
  return randomBytes(9).toString('base64url');
}
