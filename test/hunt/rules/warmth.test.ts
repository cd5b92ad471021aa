import { describe, expect, test } from 'vitest';
import { compileHouse, validate } from '../../../server/games/hunt/rules/index.ts';
import { hintPresser, lastWordsOf, solver } from '../houses/players.ts';
import { huntInHouse } from './support.ts';

const thing = (name, more) => ({ name, description: 'Plain.', ...more });
const box = (name, room, lock) =>
  thing(name, { room, lock, lid: true, otherwise: 'air', clue: `in the ${name}` });
const coded = { opens: 'It opens.', wrong: 'No.', wants: 'its answer', nudge: 'Read the note.' };

/** A lodge with a fire, a mild porch, and then a yard and a shed, which are cold. */
function house(warmth = {}) {
  const room = (name, x, exits, more) => thing(name, { floor: 0, x, y: 0, exits, ...more });
  const note = thing('note', { description: 'Dial {piece:safe:0}, or think of {piece:owl:1}.' });
  const riddles = [{ question: 'Who?', clue: 'yourself', answers: ['nobody'] }];
  return {
    version: 1,
    title: 'Cold',
    opening: 'Begin.',
    startRoom: 'lodge',
    list: ['gem', 'coin'],
    rooms: {
      lodge: room('Lodge', 0, { east: 'porch' }, { scenery: [note] }),
      porch: room('Porch', 1, { west: 'lodge', east: 'yard' }),
      yard: room('Yard', 2, { west: 'porch', east: 'shed' }, { wayIn: 'west' }),
      shed: room('Shed', 3, { west: 'yard' }),
    },
    containers: {
      bin: box('bin', 'shed'),
      tub: box('tub', 'shed'),
      chest: box('chest', 'shed', { kind: 'key', key: 'key', prompt: 'Its key is {clue:key}.' }),
      safe: box('safe', 'shed', { ...coded, kind: 'fixed', digits: '123', prompt: 'Dial.' }),
      owl: box('owl', 'shed', { ...coded, kind: 'riddle', riddles, prompt: 'Say: {piece:owl:0}' }),
    },
    items: {
      gem: thing('gem', { size: 'plain', start: ['chest'] }),
      coin: thing('coin', { size: 'plain', start: ['safe'] }),
      key: thing('key', { start: ['bin'], picture: 'key' }),
      flask: thing('flask', { start: 'room:lodge' }),
      scarf: thing('scarf', { start: 'room:lodge' }),
    },
    features: {
      warmth: {
        fires: ['lodge'],
        unheated: ['shed'],
        warmth: 3,
        woollens: { scarf: 2 },
        flask: { item: 'flask', filledIn: 'lodge' },
        frozen: { key: { description: 'Icy.', picture: 'ice', thaws: 'It drips.' } },
        ...warmth,
      },
    },
  };
}

const content = compileHouse(house());

function afterTyping(...commands) {
  const hunt = huntInHouse(content);
  hunt.type('look', ...commands);
  return { ...hunt, left: () => hunt.view().warmth.left };
}

const TO_SHED = 'east. east. east';
const NUMB = `${TO_SHED}. open bin`;

describe('warmth', () => {
  test('goes with each cold room and each new search, and comes back at a fire', () => {
    const hunt = afterTyping();
    const steps = ['east', 'east', 'east', 'open bin', 'go to porch', 'west'];
    const readings = steps.map((step) => hunt.type(step) && hunt.left());
    expect(readings).toEqual([3, 2, 1, 0, 0, 3]);
  });

  test('is not spent by waiting, reading or looking twice', () => {
    const hunt = afterTyping('take scarf', NUMB, 'look in bin', 'examine tub');
    hunt.wait(120);
    expect(hunt.view().warmth).toMatchObject({ left: 2, of: 5 });
  });

  test('comes from the flask once, until it is filled again', () => {
    const hunt = afterTyping('take flask');
    expect(hunt.type('drink flask').outcome).toBe('refused');
    hunt.type(NUMB, 'drink flask');
    expect(hunt.left()).toBe(3);
    expect(hunt.type('open tub', 'drink').text).toContain('fill it in the Lodge');
    hunt.type('go to lodge', TO_SHED, 'use flask');
    expect(hunt.left()).toBe(3);
  });
});

describe('numb fingers', () => {
  test('search slowly', () => {
    const costOf = (hunt) => {
      const before = hunt.run.elapsedMs;
      hunt.type('open tub');
      return (hunt.run.elapsedMs - before) / 1000;
    };
    expect(costOf(afterTyping(NUMB)) - costOf(afterTyping(TO_SHED))).toBe(8);
  });

  test('cannot work a dial, lose nothing by trying, and are shown the way to a fire', () => {
    const hunt = afterTyping(NUMB);
    expect(hunt.type('unlock safe with 999', 'unlock safe with 123').text).toContain(
      'The nearest fire is in the Lodge. Go west, west, west',
    );
    expect(hunt.run.unlocked).toEqual([]);
    expect(hunt.run.secrets.safe.wrongTries).toBe(0);
  });

  test('do not stop a spoken answer', () => {
    expect(afterTyping(NUMB, 'examine owl', 'say nobody').run.unlocked).toEqual(['owl']);
  });
});

test('a frozen key works only after a fire, which no drink can stand in for', () => {
  const hunt = afterTyping('take flask', NUMB, 'take key', 'drink flask');
  const picture = () => hunt.view().inventory.find(({ id }) => id === 'key').picture;
  expect(hunt.type('open chest').text).toContain('frozen solid');
  expect([hunt.type('examine key').text, picture()]).toEqual(['Icy.', 'ice']);
  expect(hunt.type('go to lodge').text).toContain('It drips.');
  expect([hunt.type('examine key').text, picture()]).toEqual(['Plain.', 'key']);
  hunt.type(TO_SHED, 'open chest');
  expect(hunt.run.unlocked).toEqual(['chest']);
});

test.each(Object.entries({ solver, hintPresser }))('the %s copes with the cold', (_, player) => {
  const view = player(content, {});
  expect(view.ending?.won, lastWordsOf(view)).toBe(true);
});

test.each([
  [{ warmth: 2 }, 'The Shed: it is too far from a fire to reach warm.'],
  [{ unheated: ['igloo'] }, 'there is no "igloo"'],
  [{ flask: { item: 'flask', filledIn: 'yard' } }, 'there is no "yard"'],
  [{ fires: ['lodge', 'shed'] }, 'it cannot be treasure, or start by a fire'],
])('a house with %j is refused', (settings, message) => {
  expect(validate(house(settings)).problems.map(({ message }) => message)).toEqual([message]);
});
