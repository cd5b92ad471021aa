import { expect, test } from 'vitest';
import { compileHouse } from '../../../server/games/hunt/rules/index.ts';
import { huntInHouse } from '../rules/support.ts';

const room = (name, x, exits, scenery = []) => {
  return { name, floor: 0, x, y: 0, description: 'Bare.', exits, scenery };
};

/** Four rooms in a row. The gem is in a safe at the east end, and its code is at the west end. */
const content = compileHouse({
  version: 1,
  title: 'Row',
  opening: 'Begin.',
  startRoom: 'hall',
  list: ['gem'],
  rooms: {
    porch: room('Porch', 0, { east: 'hall' }, [
      { name: 'memo', description: 'It says {piece:safe:0}.' },
    ]),
    hall: room('Hall', 1, { west: 'porch', east: 'study' }),
    study: room('Study', 2, { west: 'hall', east: 'vault' }),
    vault: room('Vault', 3, { west: 'study' }),
  },
  containers: {
    safe: {
      name: 'safe',
      room: 'vault',
      lid: true,
      description: 'Iron.',
      otherwise: 'dust',
      lock: {
        kind: 'fixed',
        digits: '12',
        prompt: 'Type the code.',
        opens: 'Click.',
        wrong: 'No.',
        wants: 'two digits',
        nudge: 'Find the memo.',
      },
    },
  },
  items: {
    gem: { name: 'gem', description: 'Red.', size: 'plain', start: 'container:safe' },
    coin: { name: 'coin', description: 'Not on the list.', size: 'plain', start: 'room:hall' },
  },
  features: {
    tracker: {
      character: { name: 'dog', description: 'All nose.', picture: 'dog' },
      pictures: { hot: 'dog-wagging' },
      lines: { warmer: ['Warmer, says the {name}.', 'Warmer still.'] },
    },
  },
});

test('is warmer for a step towards the list, and colder for a step away', () => {
  const hunt = huntInHouse(content);
  expect(hunt.type('look').text).toContain('neither warm nor cold');
  expect(hunt.type('west').text).toContain('Colder');
  expect(hunt.type('east').text).toContain('Warmer');
});

test('gives away the room, and not the hiding place', () => {
  const hunt = huntInHouse(content);
  expect(hunt.type('east', 'east').text).toContain('on your list is in here');
  expect(hunt.type('talk to dog').text).not.toContain('safe');
  expect(hunt.view().room.visitors).toMatchObject([{ picture: 'dog-wagging' }]);
});

test.each(['talk to dog', 'examine dog', 'am I warm?'])('points the way for “%s”', (command) => {
  expect(huntInHouse(content).type(command).text).toContain('It points east');
});

test('changes its words with each step, and not with each look', () => {
  const hunt = huntInHouse(content);
  const lastLineOf = (command) => hunt.type(command).text.split('\n').at(-1);
  const [, first, again, second] = ['west', 'east', 'look', 'east'].map(lastLineOf);
  expect(again).toBe(first);
  expect(second).not.toBe(first);
});

test('leads from a lock to its clue, and back again', () => {
  const hunt = huntInHouse(content);
  hunt.type('east', 'east', 'open safe');
  expect(hunt.type('west').text).toContain('Warmer');
  expect(hunt.type('west', 'west').text).toContain('help with a lock');
  expect(hunt.type('read memo', 'talk to dog').text).toContain('It points east');
  expect(hunt.type('go to vault', '12', 'look').text).toContain('nudges the gem');
  expect(hunt.type('take gem', 'look').text).toContain('nothing left to find');
});
