import { randomBytes, type ScryptOptions, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import { Refusal } from '../../platform/refusal.ts';

const USERNAME = /^[\p{L}\p{M}\p{N}._-]{3,32}$/u;
const PASSWORD_LENGTH = { min: 8, max: 200 };

/** The one spelling under which a username is stored and looked up. */
export function foldUsername(typed: string): string {
  return typed.normalize('NFKC').trim().toLowerCase();
}

export function checkUsername(username: string): void {
  if (USERNAME.test(username)) return;
  throw new Refusal(
    'invalid',
    'A username is 3 to 32 letters, digits, dots, hyphens or underscores, with no spaces.',
  );
}

export function checkPassword(password: string): void {
  const { min, max } = PASSWORD_LENGTH;
  const { length } = [...password];
  if (length >= min && length <= max) return;
  throw new Refusal('invalid', `A password is ${min} to ${max} characters long.`);
}

// 16 MB a hash, so that a burst of sign-ins stays small; five passes make up the strength.
const COST = { N: 2 ** 14, r: 8, p: 5 };
const SALT_BYTES = 16;
const KEY_BYTES = 32;

const scryptAsync = promisify<string, Buffer, number, ScryptOptions, Buffer>(scrypt);

/** A burst of hashes would take every core from the matches, and every pool thread from the pages. */
const oneAtATime = pLimit(1);

/** The cost is stored with the hash, so that raising it locks nobody out. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(SALT_BYTES);
  const key = await deriveKey(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt.toString('base64'), key.toString('base64')].join(
    '$',
  );
}

export async function matchesHash(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  const derived = await deriveKey(password, Buffer.from(salt, 'base64'), cost);
  return timingSafeEqual(derived, Buffer.from(key, 'base64'));
}

/** Keyboards differ in how they compose accents, and phones curl quotes. */
export function plainPassword(typed: string): string {
  return typed.normalize('NFKC').replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

function deriveKey(password: string, salt: Buffer, cost: ScryptOptions): Promise<Buffer> {
  return oneAtATime(() => scryptAsync(plainPassword(password), salt, KEY_BYTES, cost));
}
