import { expect, test } from 'vitest';
import { kindOf } from '../../../server/games/hunt/rules/generator/plot.ts';
import {
  compileHouse,
  DIFFICULTIES,
  generateHouse,
} from '../../../server/games/hunt/rules/index.ts';
import { sweep } from '../../support/sweep.ts';
import { hintPresser, lastWordsOf, reader, solver, sweeper } from './players.ts';
import { library } from './showroom.ts';

const LONG = { timeout: 1_200_000 };
const ROOM_COUNTS = { easy: [8, 9], normal: [11, 13], hard: [14, 16], nightmare: [17, 20] };

const houseFor = (setup) => compileHouse(generateHouse(library, setup));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function expectWins(setup) {
  const content = houseFor(setup);
  for (const player of [solver, hintPresser]) {
    const view = player(content, setup);
    expect
      .soft(view.ending?.won, `${player.name}, seed ${setup.seed}:\n${lastWordsOf(view)}`)
      .toBe(true);
  }
}

test.each(DIFFICULTIES)('the solver and the hints win every house on %s', LONG, (difficulty) => {
  for (const seed of sweep(500, 10)) expectWins({ seed, difficulty });
});

test('they win with every twist too', LONG, () => {
  for (const twist of library.twists) {
    for (const seed of sweep(10)) {
      const setup = { seed, difficulty: 'normal', hasTwist: true };
      const content = compileHouse(generateHouse({ ...library, twists: [twist] }, setup));
      expect(content.house.opening).toContain(twist.title);
      for (const player of [solver, hintPresser]) {
        expect(player(content, setup).ending?.won, `${twist.title}, seed ${seed}`).toBe(true);
      }
    }
  }
});

test('on Normal, reading wins and sweeping loses', LONG, () => {
  const wins = { reader: 0, sweeper: 0 };
  const seeds = sweep(200, 40);
  for (const seed of seeds) {
    const setup = { seed, difficulty: 'normal' };
    const content = houseFor(setup);
    for (const player of [reader, sweeper]) {
      if (player(content, setup).ending?.won) wins[player.name]++;
    }
  }
  expect(wins.reader / seeds.length).toBeGreaterThanOrEqual(0.7);
  expect(wins.reader / seeds.length).toBeLessThanOrEqual(0.9);
  expect(wins.sweeper / seeds.length).toBeLessThan(0.25);
});

test.each(DIFFICULTIES)(
  'a house on %s has its size, a loop and different puzzles',
  (difficulty) => {
    const [fewest, most] = ROOM_COUNTS[difficulty];
    for (const seed of sweep(200)) {
      const house = generateHouse(library, { seed, difficulty });
      const rooms = Object.values(house.rooms);
      expect(rooms.length).toBeGreaterThanOrEqual(fewest);
      expect(rooms.length).toBeLessThanOrEqual(most);
      expect(new Set(rooms.map(({ floor, x, y }) => `${floor} ${x} ${y}`)).size).toBe(rooms.length);
      const ways = rooms.flatMap(({ exits }) => Object.keys(exits)).length / 2;
      expect(ways).toBeGreaterThanOrEqual(rooms.length);

      const locked = Object.values(house.containers).filter(({ lock }) => lock);
      const kinds = locked.map(({ room }) =>
        kindOf(library.rooms[house.rooms[room].picture].puzzle),
      );
      expect([3, 4]).toContain(new Set(kinds).size);
      expect(JSON.stringify(house)).not.toMatch(/\{(owner|house|note|where:\d|piece:\d+)\}/i);
    }
  },
);

test('two houses in a row share few rooms, and every room and owner is used', () => {
  for (const difficulty of DIFFICULTIES) {
    const houses = Array.from({ length: 60 }, (_, seed) =>
      generateHouse(library, { seed, difficulty }),
    );
    const rooms = houses.map((house) => Object.keys(house.rooms));
    const shared = rooms
      .slice(1)
      .map((ids, index) => ids.filter((id) => rooms[index].includes(id)).length / ids.length);
    expect(median(shared), difficulty).toBeLessThan(0.5);
    if (difficulty !== 'hard') continue;
    expect(new Set(rooms.flat()).size).toBe(Object.keys(library.rooms).length);
    expect(new Set(houses.map(({ items }) => items.prize.name)).size).toBe(
      Object.keys(library.owners).length,
    );
  }
});

test('a seed always builds the same house, and leaves the library as it was', () => {
  const before = JSON.stringify(library);
  const setup = { seed: '00112233445566778899aabbccddeeff', difficulty: 'hard' };
  expect(generateHouse(library, setup)).toEqual(generateHouse(library, setup));
  expect(JSON.stringify(library)).toBe(before);
});
