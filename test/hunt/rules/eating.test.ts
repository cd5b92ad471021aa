import { expect, test } from 'vitest';
import { billOf, LIST, objective, stagedHunt, ticks } from './staged.ts';
import { content } from './support.ts';

test.each([
  ['hersheys_mini', 615],
  ['milkyway_fun', 630],
  ['crunch_full', 660],
  ['toblerone_king', 720],
])('eating %s leaves %i seconds, no candy and no points', (id, secondsLeft) => {
  const hunt = stagedHunt({ street: [id] });
  hunt.type('take all', 'eat candy');
  expect(hunt.view()).toMatchObject({ secondsLeft, inventory: [], score: 0 });
  expect(hunt.type('again').outcome).toBe('refused');
  expect(hunt.view().secondsLeft).toBe(secondsLeft);
});

test('candy can be eaten where it lies, even with full arms', () => {
  const spare = [...content.items.values()].filter(({ id, size }) => size && id !== 'crunch_full');
  const street = spare.slice(0, 15).map(({ id }) => id);
  const hunt = stagedHunt({ street: [...street, 'crunch_full'] });
  hunt.type('take all except crunch');
  expect(hunt.type('take crunch').text).toContain('arms are full');
  expect(hunt.type('eat crunch').text).toContain('60 seconds');
});

test.each(['golden bar', 'mailbox'])('the %s cannot be eaten', (name) => {
  const hunt = stagedHunt({ street: ['golden_candy_bar'] });
  expect(hunt.type('take all', `eat ${name}`).outcome).toBe('refused');
  expect(hunt.view()).toMatchObject({ secondsLeft: 600, score: 1000 });
});

test('candy that a rat is holding cannot be eaten', () => {
  const hunt = stagedHunt();
  const [[rat, { room }]] = Object.entries(hunt.run.living.rats);
  hunt.run.room = room;
  hunt.run.places.crunch_full = `rat:${rat}`;
  expect(hunt.type('eat crunch').text).toContain('The rat pulls harder');
  expect(hunt.view().secondsLeft).toBe(600);
});

test('eating a list item asks first, and it stays ticked', () => {
  const hunt = stagedHunt({ street: ['twix_fun'] });
  expect(hunt.type('take twix', 'eat it').outcome).toBe('question');
  hunt.type('no');
  expect(hunt.has('twix_fun')).toBe(true);
  hunt.type('eat twix', 'yes');
  expect(hunt.view()).toMatchObject({ secondsLeft: 630, inventory: [] });
  expect(ticks(hunt.view())).toBe(1);
});

test('eating the secret stash asks first, and loses its objective', () => {
  const hunt = stagedHunt({ street: ['secret_stash'] });
  expect(hunt.type('eat stash').text).toContain('lose its 500 points');
  hunt.type('yes');
  expect(objective(hunt, 'secret_stash').state).toBe('lost');
});

test('“eat all” swallows nothing precious unasked, and “use” nothing at all', () => {
  const hunt = stagedHunt({ street: [...LIST, 'secret_stash', 'nerds_mini'] });
  expect(hunt.type('take all', 'use nerds').outcome).toBe('question');
  hunt.type('no', 'eat all', 'no');
  expect([...LIST, 'secret_stash'].filter((id) => !hunt.has(id))).toEqual([]);
});

test('eaten seconds do not score, and a bite before the list is complete costs the ×1.5', () => {
  const hunt = stagedHunt({ street: [...LIST, 'toblerone_king'] });
  hunt.type('eat toblerone');
  expect(objective(hunt, 'no-eating').state).toBe('lost');
  hunt.wait(100);
  hunt.type('take all', 'go home');
  expect(billOf(hunt)).toEqual({
    Candy: 170,
    'List complete': 500,
    'Time to spare': 500,
    'No hints': 150,
    total: 1320,
  });
});

test('a bite after the list is complete keeps the ×1.5, and borrowed time scores nothing', () => {
  const hunt = stagedHunt({ street: [...LIST, 'toblerone_king'] });
  hunt.type('take all', 'eat toblerone');
  hunt.wait(650);
  expect(hunt.view().secondsLeft).toBe(70);
  hunt.type('go home');
  expect(billOf(hunt)).toEqual({
    Candy: 170,
    'List complete': 500,
    'No hints': 150,
    'List without eating': '×1.5',
    total: 1230,
  });
});

test('eaten seconds do not count toward Time Victory or Speed Runner', () => {
  const hunt = stagedHunt({ street: [...LIST, 'toblerone_king'], difficulty: 'hard' });
  hunt.type('eat toblerone');
  hunt.wait(210);
  hunt.type('take all', 'go home');
  expect(hunt.view().ending.outcome).toBe('complete');
  expect(hunt.report().achievements).not.toContain('speed-runner');
});
