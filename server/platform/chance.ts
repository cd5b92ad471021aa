import { randomBytes } from 'node:crypto';
import { nanoid } from 'nanoid';
import { KEY_BYTES } from './seed.ts';

/** A secret seed for a game, too long to search for. */
export function freshSeed(): string {
  return randomBytes(KEY_BYTES).toString('base64url');
}

/** Short enough for an address, and too long to guess. */
export function randomToken(): string {
  return nanoid(12);
}
