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
