/** What a newcomer types before learning the game's habits, in the houses where it comes up. */
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { HOUSES_FOLDER, readHouse } from '../../../server/games/hunt/houses/folder.ts';
import { compileHouse } from '../../../server/games/hunt/rules/index.ts';
import { endingOf } from '../../../server/games/hunt/rules/world/ending.ts';
import { huntInHouse } from '../rules/support.ts';

const [shop, night, christmas, easter] = [
  'story/chapter-1',
  'story/chapter-3',
  'christmas',
  'easter',
].map((folder) => compileHouse(readHouse(join(HOUSES_FOLDER, folder)).document));

const huntIn = (content) => huntInHouse(content, { untimed: true });

describe('him and her', () => {
  test('mean the somebody in the room, who need not have been named', () => {
    expect(huntIn(shop).type('n', 'talk to her').text).toContain('farthing');
  });

  test('are not the thing last picked up', () => {
    const hunt = huntIn(shop);
    hunt.run.places.helmet = 'bag';
    expect(hunt.type('examine helmet', 'give it to him').text).toContain('unhooks the rattle');
  });
});

test.each(['ask her the way', 'ask pip the way', 'ask pip which way'])(
  'Pip answers “%s”',
  (ask) => {
    expect(huntIn(easter).type(ask).text).toContain('points north');
  },
);

test('a room’s bare name means this year’s, and its full name any', () => {
  const hunt = huntIn(night);
  hunt.type('n', 'wind clock', 's', 'go to kitchen');
  expect(hunt.run.room).toBe('kitchen_then');
  hunt.type('s', 'go to kitchen of today');
  expect(hunt.run.room).toBe('kitchen_now');
  hunt.type('go to foyer');
  expect(hunt.run.room).toBe('foyer_now');
});

test('a step taken on an earlier visit does not spoil the right ones', () => {
  const hunt = huntIn(easter);
  hunt.type('n', 'e', 'e', 'press horn', 'w', 'e');
  const [first, second] = hunt.run.secrets.tractor.pieces;
  expect(hunt.type(first).text).not.toContain('Start again');
  hunt.type(second);
  expect(hunt.run.unlocked).toContain('tractor');
});

test('a feature’s verb keeps the words of the customary one', () => {
  expect(huntIn(easter).type('bravo').text).toContain('not be back for a long time');
});

test('what glows can be read in the dark', () => {
  const hunt = huntIn(christmas);
  hunt.type('n', 'n', 'turn off the lights');
  expect(hunt.type('examine fairy lights').text).toMatch(/^In the dark, the tree winks/);
});

test('a speech that ends a sentence is not given a second stop', () => {
  const hunt = huntIn(christmas);
  hunt.run.room = 'attic';
  hunt.type('search horse', 'take all');
  expect(hunt.type('search horse').text).toMatch(/“Is it us\?”(?!\.)/);
});

test('a house can reword the offer of another hint, and the title of being shut in', () => {
  const hunt = huntIn(easter);
  expect(hunt.type('hint').text).toContain('Still stuck?');
  hunt.type('n');
  for (const id of hunt.run.list) hunt.run.places[id] = 'bag';
  hunt.run.ended = 'home';
  expect(endingOf({ content: easter, run: hunt.run }).title).toBe('So Close!');
});

test('a medal is pinned on, a pump is pumped and a telephone is answered', () => {
  const hunt = huntIn(shop);
  hunt.run.places.helmet = 'bag';
  expect(hunt.type('pin helmet on constable').text).toContain('unhooks the rattle');
  expect(hunt.type('n', 'e', 'pump the pump').text).toContain('thread of pink');
  expect(hunt.type('grind whisk').text).toContain('parts your hair');
  expect(hunt.type('w', 'n', 'u', 'answer the phone').text).toContain('operator');
});
