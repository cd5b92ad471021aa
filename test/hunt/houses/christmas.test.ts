import { expect, test } from 'vitest';
import { LINES } from '../../../server/games/hunt/rules/house/lines.ts';
import { sweep } from '../../support/sweep.ts';
import { huntInHouse } from '../rules/support.ts';
import { describeWrittenHouse } from './written-house.ts';

const content = describeWrittenHouse('christmas', {
  lane: 'world night back turn year holiday',
  lawn: 'yard while soak hour',
  pond: 'winter horse nobody size',
  stable: 'sprouts number day end',
  kitchen: 'go sixtieth table',
  dining_room: 'lowest inside year family size look',
  hall: 'feet end nothing twins yard family walk visitor year',
  drawing_room: 'middle same job nutcracker height',
  landing: 'time tree little breath tide nephew',
  nursery: 'real wind',
  attic: 'key length interval',
  roof: 'who carrot runner way',
});

test('every run meets three or four locks, and one of them needs something thawed', () => {
  const { frozen } = content.house.features.warmth;
  for (const seed of sweep(100)) {
    const { list, hiddenIn } = huntInHouse(content, { seed }).run;
    const locks = list.flatMap((id) => content.containers.get(hiddenIn[id]).lock ?? []);
    expect([3, 4], `seed ${seed}`).toContain(locks.length);
    expect(locks.filter(({ key }) => key in frozen)).toHaveLength(1);
  }
});

test('no lock is opened for nothing', () => {
  const locked = [...content.containers.values()].filter(({ lock }) => lock).map(({ id }) => id);
  for (const seed of sweep(100)) {
    const { hiddenIn } = huntInHouse(content, { seed }).run;
    expect(Object.values(hiddenIn), `seed ${seed}`).toEqual(expect.arrayContaining(locked));
  }
});

test('the reindeer takes the carrot only once it has been to a fire', () => {
  const hunt = huntInHouse(content);
  hunt.run.living.rats = {};
  hunt.run.places.carrot = 'bag';
  hunt.type('north. north. north. climb chimney');
  expect(hunt.type('give carrot to clive').text).toContain('frozen solid');
  hunt.type('climb chimney. east. west. climb chimney', 'give carrot to clive');
  expect(hunt.run.unlocked).toEqual(['reindeer']);
});

test('it says every line in its own way, and has no word of Halloween', () => {
  const stock = Object.entries(LINES).filter(([name, text]) => content.lines[name].includes(text));
  expect(stock).toEqual([]);
  const texts = JSON.stringify(content.house).match(/"[^"]* [^"]*"/g);
  expect(texts.join()).not.toMatch(/\b(halloween|candies|curfew|pumpkin|radley)\b/i);
});
