import { expect, test } from 'vitest';
import { sweep } from '../../support/sweep.ts';
import { content, newHunt } from './support.ts';

test('hints go from a nudge to the answer, and move on with the player', () => {
  const hunt = newHunt();
  const { name, clue } = content.containers.get(hunt.run.hiddenIn.brass_key);
  const [nudge, pointer, answer, repeated] = [1, 2, 3, 4].map(() => hunt.type('hint').text);
  expect(nudge).toContain(clue);
  expect(pointer).toContain('Front Porch');
  expect(answer).toBe(`Go north, then search ${name}.`);
  expect(repeated).toBe(answer);
  expect(hunt.type('n', `search ${name}`, 'hint').text).toContain('take brass key');
  expect(hunt.type('take key', 'hint').text).not.toContain('brass key');
});

test('a hint to a lock names only the clues not yet read, and then gives the answer', () => {
  const hunt = newHunt();
  const { run } = hunt;
  Object.assign(run, { list: ['almondjoy_full'], room: 'KITCHEN' });
  run.unlocked.push('front_door', 'pantry_door');
  hunt.type('x recipe', 'n', 'open tin');
  expect(hunt.type('hint').text).toContain('is a sum');
  expect(hunt.type('hint').text).toContain('examine the table in the Dining Room.');
  expect(hunt.type('hint').text).toContain(run.secrets.biscuit_tin.answers[0]);
});

test.each([
  ['easy', 0, true],
  ['normal', 0, false],
  ['hard', 5, false],
  ['nightmare', 10, false],
])('a hint on %s costs %i seconds', (difficulty, seconds, namesTheRoom) => {
  const hunt = newHunt({ difficulty });
  expect(hunt.type('hint').text.includes('Front Porch')).toBe(namesTheRoom);
  expect(hunt.run.elapsedMs).toBe(seconds * 1000);
});

test.each(['easy', 'nightmare'])(
  'on %s, doing only what the hints say finds every candy',
  (difficulty) => {
    for (const seed of sweep(10)) {
      const hunt = newHunt({ difficulty, seed, untimed: true });
      for (let asked = 0; asked < 600 && !hunt.run.ended; asked++) {
        const { paragraphs } = hunt.type('hint');
        const deed = paragraphs.flat().find(({ command }) => command && command !== 'hint');
        if (deed) hunt.type(deed.command);
      }
      expect(hunt.view().ending?.outcome, `seed ${seed}: ${hunt.type('hint').text}`).toBe(
        'perfect',
      );
    }
  },
);

test.each([
  ['room:FOYER', 'waiting in the Foyer'],
  ['container:nest', 'nest in the Basement'],
])('the list and the hints follow a candy that has moved to %s', (place, words) => {
  const hunt = newHunt();
  const [moved, ...rest] = hunt.run.list;
  for (const id of rest) hunt.run.places[id] = 'bag';
  hunt.run.unlocked = [...content.rooms.values()].flatMap(({ exits }) =>
    exits.flatMap(({ door }) => door?.id ?? []),
  );
  hunt.run.places[moved] = place;
  expect(hunt.type('list').text).toContain(words);
  expect(hunt.type('hint').text).toContain(words);
});

test('the button in a hint’s answer walks there before it acts', () => {
  const hunt = newHunt();
  const { command } = hunt.type('hint', 'hint', 'hint').paragraphs[0].find((part) => part.command);
  expect(hunt.type(command).outcome).toBe('done');
  expect(hunt.run.room).toBe('FRONT-PORCH');
});

test('the list shows the clues that `list` reads out, except in a pause', () => {
  const hunt = newHunt();
  const { text } = hunt.type('list');
  for (const { clue } of hunt.view().list) expect(text).toContain(`: ${clue}.`);
  hunt.type('pause');
  expect(hunt.view().list.filter(({ clue }) => clue)).toEqual([]);
});
