import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { paths } from '../../server/platform/paths.ts';

const STATIC = join(paths.root, 'static');

// Sprites hide on most frames, and such a rule would have the whole page searched each time.
test('no stylesheet beside an arena asks `:has()` about `hidden`', () => {
  const sheets = readdirSync(STATIC, { recursive: true }).filter(
    (name) => name.endsWith('.css') && !name.startsWith('hunt'),
  );
  const asks = (name) => /:has\([^{}]*\[hidden\]/.test(readFileSync(join(STATIC, name), 'utf8'));
  expect(sheets.length).toBeGreaterThan(10);
  expect(sheets.filter(asks)).toEqual([]);
});
