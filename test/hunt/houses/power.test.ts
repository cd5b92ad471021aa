import { expect, test } from 'vitest';
import { compileHouse, validate } from '../../../server/games/hunt/rules/index.ts';
import { huntInHouse } from '../rules/support.ts';
import { hintPresser, lastWordsOf, solver } from './players.ts';

/** The coin is behind a way that needs one circuit, and the ring in a machine that needs another. */
function mill(change = (_) => {}) {
  const room = (name, x, exits, scenery = []) => {
    return { name, floor: 0, x, y: 0, description: 'Bare.', exits, scenery };
  };
  const box = (name, room) => {
    return { name, room, lid: true, description: 'Iron.', otherwise: 'dust', clue: `by a ${name}` };
  };
  const house = {
    version: 1,
    title: 'Mill',
    opening: 'Begin.',
    startRoom: 'hall',
    list: ['coin', 'ring'],
    rooms: {
      shed: room('Shed', 0, { east: 'hall' }),
      hall: room('Hall', 1, { west: 'shed', east: 'store' }, [
        { name: 'lever', description: 'Red.' },
      ]),
      store: room('Store', 2, { west: 'hall' }),
    },
    containers: { press: box('press', 'shed'), crate: box('crate', 'store') },
    items: {
      coin: { name: 'coin', description: 'Round.', size: 'plain', start: ['crate'] },
      ring: { name: 'ring', description: 'Gold.', size: 'plain', start: ['press'] },
    },
    features: {
      power: {
        room: 'hall',
        lever: 'lever',
        circuits: [
          { name: 'lamps', text: 'The lamps light.' },
          { name: 'shutter', text: 'The shutter lifts.' },
          {
            name: 'wheel',
            words: 'cog',
            text: 'The wheel turns.',
            signs: { shed: { text: 'It hums.', picture: 'hum' } },
          },
        ],
        ways: [
          { between: ['hall', 'store'], worksWith: ['shutter'], refusal: 'The shutter is down.' },
        ],
        machines: { press: { worksWith: ['wheel'], refusal: 'The wheel is still.' } },
      },
    },
  };
  change(house);
  return house;
}

const content = compileHouse(mill());

test('a way is open only while its circuit is on', () => {
  const hunt = huntInHouse(content);
  expect(hunt.type('east').text).toBe('The shutter is down.');
  hunt.type('set lever to shutter', 'east');
  expect(hunt.run.room).toBe('store');
  expect(hunt.type('west', 'set lever to wheel', 'east').text).toBe('The shutter is down.');
});

test.each(['open press', 'search press', 'look in press', 'push press', 'use press'])(
  '“%s” gets nothing from a machine without power, and costs nothing',
  (command) => {
    const hunt = huntInHouse(content);
    hunt.type('west');
    const { elapsedMs } = hunt.run;
    expect(hunt.type(command).text).toMatch(/The wheel is still.*in the Hall/s);
    expect(hunt.run).toMatchObject({ opened: [], elapsedMs });
  },
);

test.each([['send power to the wheel'], ['Turn the lever to COG'], ['pull lever', 'wheel']])(
  '“%s” moves the lever, and the room that it feeds shows it',
  (...commands) => {
    const hunt = huntInHouse(content);
    expect(hunt.type(...commands, 'west').text).toContain('Bare. It hums.');
    expect(hunt.view().room.changes).toEqual(['hum']);
  },
);

test('the lever cannot be moved from another room', () => {
  const hunt = huntInHouse(content);
  expect(hunt.type('west', 'send power to wheel').outcome).toBe('refused');
  expect(hunt.run.living.circuit).toBe(0);
});

test.each(Object.entries({ solver, hintPresser }))('the %s works the lever', (_, player) => {
  const view = player(content, { seed: 1 });
  expect(view.ending?.won, lastWordsOf(view)).toBe(true);
});

test.each([
  ['there is no "crank"', ({ features }) => Object.assign(features.power, { lever: 'crank' })],
  [
    'no circuit lets a player get at "press"',
    ({ containers }) => Object.assign(containers.press, { room: 'store' }),
  ],
  ['must always be open', (house) => Object.assign(house, { startRoom: 'store' })],
  [
    'it must be the only way',
    ({ rooms }) => {
      rooms.shed.exits.north = 'store';
      rooms.store.exits.north = 'shed';
    },
  ],
])('a house is refused with “%s”', (message, change) => {
  expect(JSON.stringify(validate(mill(change)).problems)).toContain(
    JSON.stringify(message).slice(1, -1),
  );
});
