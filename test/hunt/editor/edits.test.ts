import { describe, expect, test } from 'vitest';
import { act, settle } from '../../../server/games/hunt/editor/edits/actions.ts';
import { deletePart } from '../../../server/games/hunt/editor/edits/deleting.ts';
import { switchOn } from '../../../server/games/hunt/editor/edits/features.ts';
import { LOCK_KINDS } from '../../../server/games/hunt/editor/edits/furnishing.ts';
import { fixturesIn } from '../../../server/games/hunt/editor/edits/parts.ts';
import { readQuiz } from '../../../server/games/hunt/editor/quick-start/quiz.ts';
import { builtInHouses, starterHouse } from '../../../server/games/hunt/houses/built-in.ts';
import { cardsAt, placeOf } from '../../../server/games/hunt/routes/editor/place.ts';
import { DIFFICULTIES, solve, validate } from '../../../server/games/hunt/rules/index.ts';
import { someOf } from '../../support/sweep.ts';

const starter = () => structuredClone(starterHouse());
const room = (id) => ({ kind: 'room', id });
const container = (id) => ({ kind: 'container', id });
const item = (id) => ({ kind: 'item', id });

const fieldsOf = (house, part) =>
  Object.values(cardsAt(house, placeOf(house, part)))
    .flat()
    .flatMap(({ fields }) => fields);
const fieldOf = (house, part, name) => fieldsOf(house, part).find((field) => field.name === name);

function type(house, part, name, text) {
  const before = structuredClone(house);
  fieldOf(house, part, name).write(text);
  settle(before, house);
}

function expectWinnable(house) {
  const { content, problems } = validate(house);
  expect(problems).toEqual([]);
  for (const difficulty of DIFFICULTIES) {
    expect(solve(content, { difficulty, seed: 1 }).won, difficulty).toBe(true);
  }
}

function partsOf(house) {
  const rooms = Object.keys(house.rooms);
  const fixtures = rooms.flatMap((id) => fixturesIn(house, id));
  return [
    ...rooms.map(room),
    ...fixtures.map(({ part }) => part),
    ...fixtures.filter(({ thing }) => thing.lock).map(({ part }) => ({ ...part, kind: 'lock' })),
    ...Object.keys(house.items).map(item),
  ];
}

describe('the floor plan', () => {
  test('a new room is joined to its neighbour, and one past the edge shifts the house', () => {
    const house = starter();
    act(house, { do: 'build', square: { floor: 0, x: 1, y: -1 } });
    expect(house.rooms.room_1).toMatchObject({ y: 0, exits: { south: 'kitchen' } });
    expect(house.rooms.bedroom.y).toBe(1);
    expectWinnable(house);
  });

  test('a room that moves keeps the ways that still fit, and will not lose a door', () => {
    const house = starter();
    act(house, { do: 'move', room: 'garden', square: { floor: 0, x: 2, y: 0 } });
    expect(house.rooms.kitchen.exits).toEqual({ east: 'garden', up: 'bedroom' });
    expectWinnable(house);
    const away = { do: 'move', room: 'garden', square: { floor: 0, x: 4, y: 0 } };
    expect(() => act(house, away)).toThrow('The front door is in the way');
  });
});

describe('what one press adds can be won as it stands', () => {
  test.each(['rats', 'darkness', 'wind', 'ghost', 'trader', 'chase', 'powerUps'])(
    '%s',
    (feature) => {
      const house = starter();
      switchOn(house, feature);
      expectWinnable(house);
      deletePart(house, { kind: 'feature', id: feature });
      expectWinnable(house);
    },
  );

  test.each(LOCK_KINDS)('a %s lock', (kind) => {
    const house = starter();
    act(house, { do: 'lock', container: 'teapot', kind });
    if (kind === 'fixed') {
      const { options } = fieldOf(house, container('teapot'), 'lock-place');
      const gnome = options.find(({ label }) => label.includes('gnome'));
      type(house, container('teapot'), 'lock-place', gnome.value);
    }
    expectWinnable(house);
  });

  test('a door, whose key is then hidden and laid out again', () => {
    const house = starter();
    act(house, { do: 'door', room: 'kitchen', to: 'bedroom' });
    const { key, lockedMessage } = house.doors.door_1;
    type(house, item(key), 'thing-start', 'hidden:cake_tin');
    expectWinnable(house);
    type(house, item(key), 'thing-start', 'room:kitchen');
    expect(house.doors.door_1.lockedMessage).toBe(lockedMessage);
    expectWinnable(house);
  });
});

describe('plain text', () => {
  test.each([
    ['A Teapot, a cat and a catalogue.', 'A [Teapot], a [cat] and a catalogue.'],
    ['A catalogue of [cat|quit] {clue:key}', 'A catalogue of \\[[cat]\\|quit\\] \\{clue:key\\}'],
    ['# The cake tin. The cake tin!', '\\# The [cake tin]. The cake tin!'],
  ])('%s', (typed, markup) => {
    const house = starter();
    type(house, room('kitchen'), 'room-description', typed);
    expect(house.rooms.kitchen.description).toBe(markup);
    expect(fieldOf(house, room('kitchen'), 'room-description').value).toBe(typed);
  });

  test('a changed text keeps its clues, and the buttons whose words remain', () => {
    const house = starter();
    const door = { kind: 'door', id: 'front_door' };
    const { value } = fieldOf(house, door, 'thing-lockedMessage');
    expect(value).toContain('the key is «where the brass key is».');
    type(house, door, 'thing-lockedMessage', value.replace('milkman', 'postman'));
    expect(house.doors.front_door.lockedMessage).toContain(
      'postman says that the key is {clue:key}.',
    );
    type(house, { kind: 'feature', id: '' }, 'house-opening', 'Read your list.');
    expect(house.opening).toBe('Read your [list|list].');
  });

  test('buttons follow a thing’s name, in any script', () => {
    const house = starter();
    type(house, room('kitchen'), 'room-description', 'A cat. 部屋に猫がいる。');
    type(house, { kind: 'scenery', room: 'kitchen', id: 'cat' }, 'thing-name', '猫');
    expect(house.rooms.kitchen.description).toBe('A cat. 部屋に[猫]がいる。');
    expectWinnable(house);
  });
});

test('deleting says what depends on it', () => {
  const house = starter();
  expect(deletePart(house, item('key'))).toEqual(['This also deletes the front door.']);
  expect(deletePart(house, room('bedroom'))).toEqual(
    expect.arrayContaining([
      'The little crown will be left lying in the Kitchen.',
      'This also deletes the toy box.',
      'The words about the cat lose a clue, and will need rewriting.',
    ]),
  );
});

/** The messages that quote no id. The cases below fail if one is reworded. */
const DANGLING = [
  'is not in the house',
  'is in no room',
  'leads to no other room',
  'is highlighted, but nothing',
];

/** What is left that names a deleted part: blanks in any text, and whatever the checks miss it in. */
function danglingIn(house, { kind, id }) {
  const piece = `{piece:${id}:`;
  const blank = { item: `{clue:${id}}`, container: piece, lock: piece }[kind];
  const blanks = blank && JSON.stringify(house).includes(blank) ? [blank] : [];
  const signs = [`"${id}"`, `“${id}”`, ...DANGLING];
  const messages = validate(house).problems.map(({ message }) => message);
  return [...blanks, ...messages.filter((message) => signs.some((sign) => message.includes(sign)))];
}

test.each([
  ['an exit', room('loft'), (house) => (house.rooms.bedroom.exits.up = 'loft')],
  ['a hiding place', room('loft'), (house) => (house.containers.teapot.room = 'loft')],
  ['the list', item('coin'), (house) => delete house.items.coin],
  ['a door', item('key'), (house) => delete house.items.key],
  ['an item', container('toy_box'), (house) => delete house.containers.toy_box],
  ['a surprise', container('nest'), (house) => delete house.containers.nest],
  ['a button', { kind: 'scenery', id: 'cat' }, (house) => (house.rooms.kitchen.scenery = [])],
])('a reference left dangling in %s is noticed', (_, part, tearOut) => {
  const house = starter();
  switchOn(house, 'rats');
  expect(danglingIn(house, room('attic'))).toEqual([]);
  tearOut(house);
  expect(danglingIn(house, part), JSON.stringify(validate(house).problems)).not.toEqual([]);
});

describe.each(Object.entries(builtInHouses().written))('a copy of %s', (_, { document }) => {
  const parts = partsOf(document);

  test('has the same markup after each text is typed again as it is shown', () => {
    for (const part of someOf(parts)) {
      const house = structuredClone(document);
      for (const field of fieldsOf(house, part)) {
        if (field.control === 'text' && field.value) field.write(field.value);
      }
      const marks = (value) => JSON.stringify(value).match(/\{[\w:]+\}|\[[^"[\]{]+\]/g);
      expect(marks(house).sort()).toEqual(marks(document).sort());
    }
  });

  test('stays sound when any fixture is renamed', () => {
    for (const part of someOf(parts.filter(({ kind }) => /scenery|container|door/.test(kind)))) {
      const house = structuredClone(document);
      type(house, part, 'thing-name', 'zibbet');
      expect(validate(house).problems, part.id).toEqual([]);
    }
  });

  test('refers to nothing that has been deleted', () => {
    for (const part of someOf(parts)) {
      const house = structuredClone(document);
      deletePart(house, part);
      settle(document, house);
      expect(danglingIn(house, part), `${part.kind} ${part.id}`).toEqual([]);
    }
  });
});

test.each(['2; two', '2 / two;', '2\ntwo'])(
  '%j is two answers, here as in quick start',
  (typed) => {
    const house = starter();
    const [id, { lock }] = Object.entries(house.containers).find(([, box]) => box.lock?.riddles);
    type(house, container(id), 'lock-riddles-0-answers', typed);
    const rows = [1, 2, 3].flatMap((row) => [
      [`question${row}`, 'How many?'],
      [`answer${row}`, typed],
    ]);
    const [{ answers }] = readQuiz({
      title: 'T',
      treasure: 'gem',
      ...Object.fromEntries(rows),
    }).questions;
    expect([lock.riddles[0].answers, answers]).toEqual([
      ['2', 'two'],
      ['2', 'two'],
    ]);
  },
);
