import { randomBytes } from 'node:crypto';
import { KEY_BYTES } from './seed.ts';

/** A secret seed for a game, too long to search for. */
export function freshSeed(): string {
  return randomBytes(KEY_BYTES).toString('base64url');
}

/** Short enough for an address, and too long to guess. */
export function randomToken(): string {
  return randomBytes(9).toString('base64url');
}
