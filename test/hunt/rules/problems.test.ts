import { expect, test } from 'vitest';
import { builtInHouses } from '../../../server/games/hunt/houses/built-in.ts';
import { DIFFICULTIES, validate, verdictOn } from '../../../server/games/hunt/rules/index.ts';
import { attempt } from '../../../server/games/hunt/rules/solver/proof.ts';
import { chance, integer, pick, seedRandom } from '../../../server/games/kit/random.ts';
import { sweepSize } from '../../support/sweep.ts';
import { buttonsOf, problemsOf, riddleLock, tomb } from './strangers.ts';
import { huntInHouse, textOf } from './support.ts';

const lockTomb = (house, start) => {
  house.items.key = { name: 'gold key', description: 'Gold.', start };
  house.doors = {
    door: {
      name: 'stone door',
      description: 'Stone.',
      between: ['hall', 'tomb'],
      key: 'key',
      lockedMessage: 'Shut.',
    },
  };
};

test('empty fields do not hide the other problems', () => {
  const problems = problemsOf((house) => {
    house.rooms.tomb.description = ' ';
    house.items.coin.name = '';
    house.containers.chest.lock.riddles[0].answers = [];
    house.lines = { timeUp: [] };
    lockTomb(house, 'room:tomb');
  });
  expect(problems).toEqual([
    'rooms.tomb.description: The Tomb has no description.',
    'containers.chest.lock.riddles.0.answers: The chest has no answer.',
    'items.coin.name: One item has no name.',
    'lines.timeUp: The house has no words for “time up”.',
    'items.key.start: The gold key is hidden behind the door that it opens.',
  ]);
});

test.each([
  ['The house has no list of things to find.', (house) => house.list.pop()],
  [
    'The way north from the Hall leads to the Tomb, which has no way back.',
    ({ rooms }) => delete rooms.tomb.exits.south,
  ],
  ['The Tomb is on the same square as the Hall.', ({ rooms }) => rooms.tomb.y++],
  [
    'A player could not type “The” as a name.',
    ({ items }) => Object.assign(items.coin, { name: 'The' }),
  ],
  [
    'A player could not type “North” as a name.',
    ({ rooms }) => Object.assign(rooms.tomb, { name: 'North' }),
  ],
  [
    'Two things in the Hall can be called “Chests”',
    ({ items }) => Object.assign(items.mask, { name: 'Chests' }),
  ],
  ['a player can carry only 0', (house) => Object.assign(house, { tuning: { carryLimit: 0 } })],
  [
    'the number can be at most 60',
    (house) => Object.assign(house, { tuning: { walkSeconds: 1e15 } }),
  ],
  [
    '“constructor” cannot be used',
    ({ items }) => Object.assign(items, { constructor: items.coin }),
  ],
  [
    '“__proto__” cannot be used',
    (house) => Object.assign(house, { doors: JSON.parse('{"__proto__":{}}') }),
  ],
  [
    'The gold key opens the chest, but is used up by the stone door.',
    (house) => {
      lockTomb(house, 'room:hall');
      house.containers.chest.lock = { kind: 'key', key: 'key', prompt: 'Locked.' };
    },
  ],
])('a problem says: %s', (message, change) => {
  expect(problemsOf(change)).toEqual([expect.stringContaining(message)]);
});

test('a key may be behind a question, and a clock that is too short is a problem', () => {
  const house = tomb((house) => {
    lockTomb(house, 'container:chest');
    house.list = ['coin'];
  });
  expect(verdictOn(house).route).toContain('take gold key');
  house.tuning = { runSeconds: 2, clockSeconds: { easy: 9, normal: 9, hard: 9, nightmare: 1 } };
  expect(verdictOn(house).problems).toMatchObject([
    { message: expect.stringContaining('too short on Nightmare') },
  ]);
});

test.each(Object.keys(builtInHouses().written))('a copy of %s can be published', (id) => {
  expect(verdictOn(builtInHouses().written[id].document).problems).toEqual([]);
});

const WORDS = [
  'jar',
  'St. Urn',
  'x then y',
  '[a|b]',
  'Ἶσις',
  '箱',
  'not gold',
  'north',
  'A',
  '7',
  'cup and ball',
];

/** Nine rooms with loops, doors and locks in no order, so that many cannot be won. */
function randomHouse(random) {
  const house = tomb((house) =>
    Object.assign(house, {
      startRoom: 'r0',
      list: [],
      rooms: {},
      containers: {},
      items: {},
      doors: {},
    }),
  );
  const named = (id) => ({ name: `${pick(random, WORDS)} ${id}`, description: 'Plain.' });
  const place = () => {
    const n = () => integer(random, 0, integer(random, 0, 8));
    return pick(random, [`room:r${n()}`, `container:c${n()}`, [`c${n()}`, `c${n()}`]]);
  };
  const key = (id) => {
    house.items[id] = { ...named(id), start: place() };
    return id;
  };
  for (let n = 0; n < 9; n++) {
    house.rooms[`r${n}`] = {
      ...named(`r${n}`),
      floor: 0,
      x: n % 3,
      y: Math.floor(n / 3),
      exits: {},
    };
    const locks = [
      () => undefined,
      () => ({ ...riddleLock([pick(random, WORDS)]), prompt: 'Well?' }),
      () => ({
        kind: pick(random, ['gift', 'tool']),
        key: key(`k${n}`),
        prompt: 'Hm.',
        opens: 'Ah.',
        wrong: 'No.',
      }),
      () => ({ kind: 'key', key: key(`k${n}`), prompt: 'Locked.' }),
    ];
    const lock = locks[integer(random, 0, integer(random, 1, 3))]();
    house.containers[`c${n}`] = {
      ...named(`c${n}`),
      room: `r${n}`,
      lid: true,
      clue: 'in a box',
      otherwise: 'dust',
      lock,
    };
    for (const [from, there, back] of [
      n % 3 > 0 && [n - 1, 'east', 'west'],
      n > 2 && [n - 3, 'south', 'north'],
    ].filter(Boolean)) {
      house.rooms[`r${from}`].exits[there] = `r${n}`;
      house.rooms[`r${n}`].exits[back] = `r${from}`;
      const id = `d${from}${n}`;
      if (chance(random, 0.35)) {
        house.doors[id] = {
          ...named(id),
          between: [`r${from}`, `r${n}`],
          key: key(`k${id}`),
          lockedMessage: 'Shut.',
        };
      }
    }
  }
  for (const id of ['t1', 't2', 't3'])
    house.items[id] = { ...named(id), size: 'plain', start: place() };
  house.list = ['t1', 't2'];
  return house;
}

const HOUSES = sweepSize(400, 50);

test('whatever has no problems is won on any seed and difficulty, by the solver and by hints', () => {
  let sound = 0;
  for (let seed = 0; seed < HOUSES; seed++) {
    const random = seedRandom(seed);
    const { content } = validate(randomHouse(random));
    if (!content) continue;
    sound++;
    const setup = { seed, difficulty: pick(random, DIFFICULTIES), untimed: true };
    expect(attempt(content, setup).problems, `seed ${seed}`).toEqual([]);
    const hunt = huntInHouse(content, setup);
    for (let turn = 0; turn < 300 && hunt.run.listCompletedAtMs === undefined; turn++) {
      const [button] = buttonsOf(hunt.type('hint')).filter(({ command }) => command !== 'hint');
      if (button) hunt.type(button.command);
    }
    const lastReplies = hunt.run.transcript.slice(-6).map(textOf).join('\n');
    expect(hunt.run.listCompletedAtMs, `seed ${seed}: ${lastReplies}`).toBeDefined();
  }
  expect(sound).toBeGreaterThan(HOUSES / 10);
});

test('no damage to a document crashes the check, or the engine if the check passes it', () => {
  const values = [
    undefined,
    null,
    '',
    [],
    {},
    0,
    -1,
    1e300,
    'constructor',
    '[x|undo]',
    [[]],
    true,
    'r1',
    'c1',
  ];
  const radley = builtInHouses().written.radley.document;
  for (let seed = 0; seed < HOUSES * 2; seed++) {
    const random = seedRandom(seed);
    const house = seed % 4 === 0 ? structuredClone(radley) : randomHouse(random);
    for (let [part, isDone] = [house, false]; !isDone; ) {
      const key = pick(random, [...Object.keys(part), 'extra']);
      isDone = typeof part[key] !== 'object' || chance(random, 0.15);
      if (isDone) part[key] = values[integer(random, 0, values.length - 1)];
      else part = part[key];
    }
    const { content, problems } = validate(house);
    expect(problems.length > 0, `seed ${seed}`).toBe(!content);
    if (content)
      expect(huntInHouse(content).type('n', 'search', 'take all', 'hint').text).not.toBe('');
  }
});
