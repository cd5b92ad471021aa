import { expect, test } from 'vitest';
import { huntIn } from './standing.ts';
import { content, newHunt, textOf } from './support.ts';

test('the opening says that the list has clues, and that eating buys time', () => {
  expect(textOf(newHunt().run.transcript[0])).toMatch(/list has a clue.*Eating .* buys you time/);
});

test('the last minute’s warning offers a way to stay out longer', () => {
  const hunt = newHunt();
  hunt.type('take hersheys');
  hunt.wait(540);
  expect(hunt.run.transcript.map(textOf).join()).toContain('Candy buys time, if you eat it');
  expect(hunt.type('eat').text).toBe('Eat what?');
});

test('candy on the list is pointed out wherever it is seen, and no other is', () => {
  const hunt = newHunt();
  Object.assign(hunt.run.places, { twix_fun: 'room:STREET-01', mms_mini: 'container:mailbox' });
  expect(hunt.type('open mailbox').text).toContain('M&M’s (on your list)');
  expect(hunt.type('look').text.match(/\S+ \(on your list\)/g)).toEqual([
    'Twix (on your list)',
    'M&M’s (on your list)',
  ]);
});

test('every empty hiding place says so in words of its own', () => {
  const lines = [...content.containers.values()].map(({ otherwise }) => otherwise);
  expect(new Set(lines).size).toBe(lines.length);
  const hunt = huntIn('FOYER');
  hunt.type('search armour', 'take all');
  expect(hunt.type('search armour').text).toBe(
    'There is nothing in the suit of armour but an echo.',
  );
});

test.each([
  ['STREET-01', 'what do I still need?', 'list'],
  ['STREET-01', 'what else do I need', 'list'],
  ['STREET-01', 'what am I missing', 'list'],
  ['STREET-01', 'where am I anyway', 'look'],
  ['NURSERY', 'look in the doll’s house', 'open dollhouse'],
  ['NURSERY', 'open doll house', 'open dollhouse'],
  ['NURSERY', 'x rockinghorse', 'x rocking horse'],
  ['LIBRARY', 'search book shelves', 'search bookshelves'],
  ['LIBRARY', 'x fire place', 'x fireplace'],
  ['GARDEN', 'search flowerbeds', 'search flower beds'],
  ['GARDEN', 'x scare crow', 'x scarecrow'],
  ['BEDROOM', 'search dresser', 'search dressing table'],
])('in %s, %j is %j', (room, line, plain) => {
  expect(huntIn(room).type(line).text).toBe(huntIn(room).type(plain).text);
});

test.each(['try keys on pantry door', 'use key', 'unlock the door with the key'])(
  '%j picks the key that fits',
  (line) => {
    const hunt = newHunt();
    hunt.run.room = 'KITCHEN';
    Object.assign(hunt.run.places, { silver_key: 'bag', iron_key: 'bag', rusty_key: 'bag' });
    expect(hunt.type(line).text).toBe('The iron key opens the pantry door, and stays in the lock.');
  },
);

test('a lone word is not repaired into one that makes no more sense', () => {
  expect(newHunt().type('comb').text).toMatch(/^I don’t know the word “comb”/);
});

test.each([
  ['FRONT-PORCH', 'knock', 'The knocker knocks back'],
  ['MUSIC-ROOM', 'wind up the gramophone', 'You wind it up'],
])('in %s, %j gets an answer that fits', (room, line, answer) => {
  expect(huntIn(room).type(line).text).toContain(answer);
});

test('a rat that takes the stairs goes “upstairs”, not “up”', () => {
  const hunt = huntIn('BASEMENT');
  hunt.wait(500);
  const story = hunt.run.transcript.map(textOf).join('\n');
  expect(story).toMatch(/rat .*upstairs/);
  expect(story).not.toMatch(/(off|goes|itself|heads) up\b/);
});
