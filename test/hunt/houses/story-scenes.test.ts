import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtInHouses, CHAPTERS } from '../../../server/games/hunt/houses/built-in.ts';
import { paths } from '../../../server/platform/paths.ts';

const { scenes } = builtInHouses();

test('there is a scene before each chapter, and an epilogue', () => {
  expect(scenes).toHaveLength(CHAPTERS.length + 1);
});

test.each(scenes)('$title is drawn, and short enough to read at a sitting', ({ picture, text }) => {
  expect(existsSync(join(paths.static, `hunt/art/rooms/${picture}.svg`))).toBe(true);
  expect(text.split(/\s+/).length).toBeLessThanOrEqual(140);
});

test('Winnie is not named until her chapter has been played', () => {
  for (const { text } of scenes.slice(0, 3)) expect(text).not.toMatch(/Winnie|sister|fever/);
});
