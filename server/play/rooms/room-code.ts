import { randomInt } from 'node:crypto';
import { Refusal } from '../refusal.ts';

/** No vowels, not even Y, so that a code never spells a word. */
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const LENGTH = 4;

const CODE = new RegExp(`^[${LETTERS}]{${LENGTH}}$`);
const INVITE_LINK = /\/ROOMS\/(\w+)/;
const SPACES_AND_PUNCTUATION = /[\s\p{P}\p{Default_Ignorable_Code_Point}]/gu;

export function randomCode(): string {
  return Array.from({ length: LENGTH }, () => LETTERS[randomInt(LETTERS.length)]).join('');
}

/** The code in whatever was typed or pasted, an invite link included. */
export function codeIn(typed: string): string | undefined {
  const text = typed.normalize('NFKC').toUpperCase();
  const code = INVITE_LINK.exec(text)?.[1] ?? text.replace(SPACES_AND_PUNCTUATION, '');
  return CODE.test(code) ? code : undefined;
}

export function readCode(typed: string): string {
  const code = codeIn(typed);
  if (code) return code;
  throw new Refusal('invalid', 'A room code is four letters with no vowels, such as BNKZ.');
}
