import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EDITION } from '../../../server/games/phack-man/rules/edition.ts';

/** For each edition, the digest of the seeded games that were recorded under it. */
const RECORDS = { 1: '0193ab0dbb6082aa', 2: '252e019c8600c941' };

test('rules that play the seeded games differently are a new edition', () => {
  const record = readFileSync(new URL('../../fixtures/seeded-phack-man.txt', import.meta.url));
  const digest = createHash('sha256').update(record).digest('hex').slice(0, 16);
  expect(digest, 'Raise EDITION, and add its digest to RECORDS').toBe(RECORDS[EDITION]);
});
