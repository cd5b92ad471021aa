import { expect, test } from 'vitest';
import { compileHouse, solve } from '../../../server/games/hunt/rules/index.ts';
import { HALLOWEEN_WORDS, TWO_ROOMS } from '../../support/two-rooms.ts';
import { huntInHouse, radleyHouse } from './support.ts';

const boathouse = compileHouse(TWO_ROOMS);
const SETUP = { difficulty: 'normal', seed: 1 };

/** Everything that a view says, without the names of its fields. */
const wordsIn = (view) =>
  view && typeof view === 'object' ? Object.values(view).map(wordsIn).join(' ') : String(view);

test('the solver wins a two-room house, and nothing on the way speaks of Halloween', () => {
  const { won, commands } = solve(boathouse, SETUP);
  expect(won).toBe(true);
  const hunt = huntInHouse(boathouse, SETUP);
  for (const command of commands) {
    hunt.type('hint', 'score', 'time', command);
    expect(wordsIn(hunt.view())).not.toMatch(HALLOWEEN_WORDS);
  }
  expect(hunt.view().ending).toMatchObject({ won: true, multipliers: [] });
  expect(hunt.view().ending.lines[0]).toEqual({ label: 'Medals', points: 200 });
  expect(hunt.report().achievements).not.toContain('pacifist');
});

test('no verb speaks of Halloween there, or leaves a blank unfilled', () => {
  const words = { object: 'bucket', other: 'sign', room: 'shed', text: 'boats' };
  for (const { terms } of boathouse.grammar.patterns) {
    const command = terms.map((term) => term.words?.[0] ?? words[term.slot]).join(' ');
    const { text } = huntInHouse(boathouse).type(command);
    expect(text, command).not.toMatch(HALLOWEEN_WORDS);
    expect(text, command).not.toMatch(/[{}]/);
  }
});

test('nothing happens there by itself but the clock, and its treasure is not food', () => {
  const hunt = huntInHouse(boathouse, { difficulty: 'nightmare' });
  hunt.type('look in bucket', 'take key', 'north', 'look in canoe', 'take medal');
  expect(hunt.type('eat medal').outcome).toBe('refused');
  const before = hunt.run.transcript.length;
  hunt.wait(300);
  expect(hunt.run.transcript.slice(before).map(({ paragraphs }) => paragraphs[0][0].text)).toEqual([
    'One minute left.',
    'Thirty seconds!',
    'Time is up.',
  ]);
  expect(wordsIn(hunt.view())).not.toMatch(HALLOWEEN_WORDS);
});

test.each([['rats'], ['wind'], ['ghost'], ['powerCut'], ['trader'], ['darkness', 'powerCut']])(
  'the Radley House can be won without %s',
  (...names) => {
    const house = radleyHouse();
    for (const name of names) delete house.features[name];
    if (names.includes('trader')) delete house.items.caramello_king;
    if (names.includes('darkness')) delete house.items.flashlight;
    expect(solve(compileHouse(house), { difficulty: 'nightmare', seed: 3 }).won).toBe(true);
  },
);

test('the solver gives up when a key is behind its own door', () => {
  // `validate` would refuse this, so the house is spoilt afterwards.
  const content = compileHouse(TWO_ROOMS);
  content.items.get('key').start = ['canoe'];
  expect(solve(content, SETUP)).toMatchObject({ won: false, lastRoom: 'Jetty' });
});
