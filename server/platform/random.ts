import { randomBytes } from 'node:crypto';
import { KEY_BYTES } from './seed.ts';

/** Text that is safe in an address or a cookie. The default is 12 characters, too many to guess. */
export function randomToken(bytes = 9): string {
  return randomBytes(bytes).toString('base64url');
}

/** A secret seed for a game, too long to search for. */
export function freshSeed(): string {
  return randomToken(KEY_BYTES);
}
