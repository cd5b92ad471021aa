/** How runs name the houses that players write: a published one by its code, a draft by its id. */
import { TEST_PREFIX } from '../../../db/hunt/runs.ts';
import { codeIn, isRude, randomCode } from '../../party/room-code.ts';

const LENGTH = 8;
const CODE = new RegExp(`^[A-Z]{${LENGTH}}$`);
const LINK = /\/H\/([\w-]+)/;

/** Two room codes, which are rude neither apart nor together. */
export function randomHouseCode(): string {
  const code = randomCode() + randomCode();
  return isRude(code) ? randomHouseCode() : code;
}

/** The code in whatever was typed or pasted, a house's link included. */
export function houseCodeIn(typed: string): string | undefined {
  return codeIn(typed, { length: LENGTH, link: LINK });
}

/** As it is shown and read aloud: BNKZ-TRPL. */
export function spelled(code: string): string {
  return `${code.slice(0, LENGTH / 2)}-${code.slice(LENGTH / 2)}`;
}

export function coverPath(code: string): string {
  return `/h/${code}`;
}

/** A built-in house's id is in small letters. */
export function isPublished(houseId: string): boolean {
  return CODE.test(houseId);
}

export function testHouseId(draftId: string): string {
  return TEST_PREFIX + draftId;
}

/** The draft that is being tried out, if the run is a test. */
export function draftTestedIn(houseId: string): string | undefined {
  return houseId.startsWith(TEST_PREFIX) ? houseId.slice(TEST_PREFIX.length) : undefined;
}

export function isPlayerMade(houseId: string): boolean {
  return isPublished(houseId) || draftTestedIn(houseId) !== undefined;
}
