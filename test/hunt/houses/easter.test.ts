import { expect, test } from 'vitest';
import { LINES } from '../../../server/games/hunt/rules/house/lines.ts';
import { VOCABULARY } from '../../../server/games/hunt/rules/parser/grammar.ts';
import { sweep } from '../../support/sweep.ts';
import { huntInHouse } from '../rules/support.ts';
import { describeWrittenHouse } from './written-house.ts';

const content = describeWrittenHouse('easter', {
  garden: 'haircut',
  kitchen: 'order scarecrow job shops',
  bedroom: 'granny pram stayed time name race eggs',
  vegetables: 'tin',
  orchard: 'shame go',
  pond: 'net prince dog',
  meadow: 'week tree lie carrot',
  farmyard: 'clean sit',
  barn: 'order rooster pillow apple',
  henhouse: 'number chalkboard answer turns',
});
const { house } = content;

test('three eggs of the list are behind puzzles, each of another kind', () => {
  for (const seed of sweep(100)) {
    const { list, hiddenIn } = huntInHouse(content, { seed }).run;
    const kinds = list.flatMap((id) => content.containers.get(hiddenIn[id]).lock?.kind ?? []);
    expect(new Set(kinds).size, `seed ${seed}`).toBe(3);
  }
});

test('going where the chick points always ends in a room with an egg of the list', () => {
  for (const seed of sweep(100)) {
    const hunt = huntInHouse(content, { seed, untimed: true });
    for (const _ of content.rooms) {
      const [, direction] = /points (\w+)/.exec(hunt.type('ask pip').text) ?? [];
      if (direction) hunt.type(direction);
    }
    const { list, foundIn, room } = hunt.run;
    expect(
      list.map((id) => foundIn[id]),
      `seed ${seed}`,
    ).toContain(room);
  }
});

test('a room that the magpies may fly into can still say that it is outdoors', () => {
  const hunt = huntInHouse(content);
  expect(hunt.type('north', 'east', 'go outside').text).toContain('outside already');
  expect(hunt.type('go in').text).toBe('The kitchen door is west.');
});

test('a bare “run” gets away from the goose', () => {
  const hunt = huntInHouse(content);
  hunt.type('north');
  for (const id of house.list) hunt.run.places[id] = 'bag';
  hunt.type('look', 'run', 'jump', 'duck', 'shout', 'run');
  expect(hunt.view().ending?.won).toBe(true);
});

test('has its own words for every line, and nothing of Halloween', () => {
  for (const [name, stock] of Object.entries(LINES)) expect(house.lines[name]).not.toContain(stock);
  expect(Object.keys(house.replies)).toEqual(
    expect.arrayContaining(Object.keys(VOCABULARY.customary)),
  );
  const wordings = JSON.stringify([house.rooms, house.containers, Object.values(content.lines)]);
  expect(wordings).not.toMatch(/\b(candy|curfew|ghost|halloween|rats?)\b(?!})/i);
});

test('the cupboard answers to the words of its clue', () => {
  const hunt = huntInHouse(content);
  hunt.run.room = 'henhouse';
  expect(hunt.type('examine the little blue door').text).toContain('painted blue');
});
