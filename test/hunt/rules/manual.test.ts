import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileHouse, perform, startRun } from '../../../server/games/hunt/rules/index.ts';
import { newHunt, radleyHouse, textOf } from './support.ts';

function exampleIn(page, language) {
  const text = readFileSync(new URL(`../../../docs/${page}.md`, import.meta.url), 'utf8');
  return text.split(`\`\`\`${language}\n`)[1].split('```')[0].trim();
}

test('the first commands in the manual all work', () => {
  const hunt = newHunt();
  for (const command of exampleIn('play/hunt', 'text').split('\n')) {
    expect(hunt.type(command).outcome, command).toBe('done');
  }
});

test('a room added as the manual says can be played', () => {
  const house = radleyHouse();
  Object.assign(house.rooms, JSON.parse(`{${exampleIn('houses', 'json')}}`));
  house.rooms['STREET-01'].exits.east = 'LANE';
  const content = compileHouse(house);
  const run = startRun(content, { difficulty: 'normal', seed: 1 });
  perform(content, run, 'east. examine scarecrow');
  expect(textOf(run.transcript.at(-1))).toBe('It has the exact fare.');
});
