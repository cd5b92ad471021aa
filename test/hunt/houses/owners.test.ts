import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compileHouse } from '../../../server/games/hunt/rules/index.ts';
import { nounFrom, nounsCalled, wordsOf } from '../../../server/games/hunt/rules/parser/words.ts';
import { segmentsOf } from '../../../server/games/hunt/rules/prose.ts';
import { huntInHouse } from '../rules/support.ts';
import { lastWordsOf, solver } from './players.ts';
import { bareHouse, library } from './showroom.ts';
import { deadButtons, missingPictures, nounsWithoutReply } from './standards.ts';

/** By fixture: the words of its figures of speech, and of things that are plainly somewhere else. */
const NOT_HERE = JSON.parse(
  readFileSync(new URL('figures-of-speech/owners.json', import.meta.url), 'utf8'),
);

const SETUP = { seed: 1, difficulty: 'normal' };
const HALL = 'bare_hall';
const ENDINGS = ['Complete', 'Time', 'Perfect', 'Trapped', 'TimeOut', 'EmptyHanded'];

const owners = Object.values(library.owners);
const plainDoors = library.doors.map((entry, index) => ({
  ...entry,
  door: { ...entry.door, name: `plain${index} barrier` },
}));
const plainHouse = bareHouse({ doors: plainDoors }, SETUP);
const { grammar } = compileHouse(plainHouse);

/** Everything that the generator may put in somebody else's room. */
const additions = [
  ...owners.flatMap(({ keepsakes }) => keepsakes),
  ...library.passages.flat(),
  ...Object.values(library.stairs).map(({ up, down, fixture }) => ({
    sentence: `${up} ${down}`.replaceAll('{room}', 'hall'),
    fixture,
  })),
  ...library.doors.map(({ door: { lockedMessage, description, ...door } }) => ({
    sentence: `Here is the [${door.name}].`,
    fixture: { ...door, description: `${description} ${lockedMessage.replace('{clue:key}', '')}` },
  })),
];

const repeatsIn = (values) => values.filter((value, index) => values.indexOf(value) !== index);

/** The bare rooms, and the items of their puzzles, were never drawn. */
function undrawn(content) {
  return missingPictures(content).filter((name) => !/^rooms|doughnut|hacksaw/.test(name));
}

function expectSolverToWin(content) {
  const view = solver(content, { ...SETUP, untimed: true });
  expect(view.ending?.won, lastWordsOf(view)).toBe(true);
  return view;
}

test.each(additions)('the $fixture.name answers to every noun and button', (addition) => {
  const { sentence, fixture } = addition;
  const content = compileHouse({
    ...plainHouse,
    rooms: { ...plainHouse.rooms, [HALL]: withAddition(plainHouse.rooms[HALL], addition) },
  });
  const hall = content.rooms.get(HALL);
  hall.fixtures = hall.fixtures.filter(({ name }) => name === fixture.name).slice(0, 1);

  expect(sentence.toLowerCase()).toContain(`[${fixture.name}]`);
  expect.soft(nounsWithoutReply(content, HALL, `key ${NOT_HERE[fixture.name] ?? ''}`)).toEqual([]);
  expect.soft(deadButtons(content, HALL)).toEqual([]);
  expect.soft(Object.keys(fixture.replies).filter((verb) => !grammar.verbs[verb])).toEqual([]);
});

function withAddition(room, { sentence, fixture }) {
  const isThere = room.scenery.some(({ name }) => name === fixture.name);
  return {
    ...room,
    description: sentence,
    scenery: [...room.scenery, ...(isThere ? [] : [fixture])],
  };
}

test('nothing that is added to a room can be mistaken for what its text highlights', () => {
  const noun = ({ name, words }) => nounFrom(grammar, name, name, words);
  const added = additions.map(({ fixture }) => noun(fixture));
  const clashes = Object.entries(library.rooms).flatMap(([id, room]) => {
    const own = [...room.scenery, ...Object.values(room.hidingPlaces), room.noteHolder].map(noun);
    const highlights = segmentsOf(room.description)
      .filter(({ text, command }) => command === `examine ${text}`)
      .map(({ text }) => text);
    const fitting = (text) => nounsCalled(wordsOf(grammar, text), [...own, ...added]);
    return [
      ...highlights.filter((text) => fitting(text).some((thing) => added.includes(thing))),
      ...added.map(({ name }) => name).filter((name) => fitting(name).length !== 1),
    ].map((text) => `${id}: ${text}`);
  });
  expect(clashes).toEqual([]);
});

describe.each(owners)('$name', (owner) => {
  test('has a house that is drawn, tells of the prize, and ends in a scene of its own', () => {
    const content = compileHouse(bareHouse({ owners: { owner } }, SETUP));
    expect(undrawn(content)).toEqual([]);

    const [spot] = content.items.get('prize').start;
    const { text } = huntInHouse(content, SETUP).type(`read ${owner.letter.name}`);
    expect(text).toContain(content.containers.get(spot).clue);

    const { ending } = expectSolverToWin(content);
    expect(ending.story).toMatch(/^[^{}]+\n[^{}]+$/);
  });

  test('has every ending, and obstacles that call for each dodge without naming it', () => {
    expect(Object.keys(owner.lines)).toEqual(ENDINGS.map((name) => `end${name}`));
    expect(new Set(owner.obstacles.map(({ dodge }) => dodge)).size).toBe(3);
    for (const { text } of owner.obstacles) expect(text).not.toMatch(/jump|duck|shout|[[{]/i);
  });
});

test.each(library.doors)('the $door.name says where its key is, which is drawn', (entry) => {
  const { name, between, key } = plainHouse.doors.door_1;
  const lockedMessage = entry.door.lockedMessage.replace('{clue:key}', `{clue:${key}}`);
  const { start } = plainHouse.items[key];
  const content = compileHouse({
    ...plainHouse,
    rooms: JSON.parse(JSON.stringify(plainHouse.rooms).replaceAll(name, entry.door.name)),
    doors: { ...plainHouse.doors, door_1: { ...entry.door, lockedMessage, between, key } },
    items: { ...plainHouse.items, [key]: { ...entry.key, start } },
  });
  expect(undrawn(content)).toEqual([]);

  const hunt = huntInHouse(content, { ...SETUP, untimed: true });
  hunt.run.room = between[0];
  const { clue } = content.containers.get(start[0]);
  expect(hunt.type(`go through the ${entry.door.name}`).text).toContain(clue);
  hunt.run.room = content.containers.get(start[0]).room;
  hunt.type(`search ${content.containers.get(start[0]).name}`, `take ${entry.key.name}`);
  expect(hunt.has(key)).toBe(true);
});

test.each(library.passages)('the button of the $fixture.name leads there and back', (...ends) => {
  const content = compileHouse(bareHouse({ passages: [ends] }, SETUP));
  const [[near, far]] = content.house.features.passages.between;
  const hunt = huntInHouse(content, { ...SETUP, untimed: true });
  hunt.run.room = near.room;
  for (const [index, { room }] of [far, near].entries()) {
    const { command } = segmentsOf(ends[index].fixture.description).find(({ command }) => command);
    hunt.type(command);
    expect(hunt.run.room).toBe(room);
  }
});

test('every candy is drawn, and has a name that shares no word with another', () => {
  const start = `room:${plainHouse.startRoom}`;
  const candies = Object.entries(library.treasure);
  const loose = candies.map(([id, candy]) => [id, { start, ...candy, ...plainHouse.items[id] }]);
  const content = compileHouse({
    ...plainHouse,
    items: { ...plainHouse.items, ...Object.fromEntries(loose) },
  });
  expect(undrawn(content)).toEqual([]);
  expect(repeatsIn(candies.flatMap(([, { name }]) => wordsOf(grammar, name)))).toEqual([]);
  expect(repeatsIn(candies.map(([, { picture }]) => picture))).toEqual([]);

  for (const [id, { name }] of candies.filter(([id]) => !plainHouse.items[id])) {
    const hunt = huntInHouse(content, SETUP);
    hunt.type(`take ${name}`);
    expect(hunt.has(id), name).toBe(true);
  }
});

test('no two things that can be carried share a name', () => {
  const items = [
    ...owners.flatMap(({ letter, prize }) => [letter, prize]),
    ...library.doors.map(({ key }) => key),
    ...Object.values(library.treasure),
    ...Object.values(library.rooms).flatMap(({ puzzle }) => puzzle?.item ?? []),
  ];
  expect(repeatsIn(items.map(({ name }) => name.toLowerCase()))).toEqual([]);
});

test('no generated house speaks of the Radley House', () => {
  expect(JSON.stringify(library)).not.toMatch(/radley|augustus/i);
});
