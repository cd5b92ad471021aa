import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hintPresser, lastWordsOf, solver } from './players.ts';
import { houseAround, library } from './showroom.ts';
import { deadButtons, missingRoomPictures, nounsWithoutReply } from './standards.ts';

const FIGURES = new URL('figures-of-speech/', import.meta.url);

/** By room: the words of its figures of speech, and of things that are plainly somewhere else. */
const NOT_HERE = Object.assign(
  {},
  ...readdirSync(FIGURES).map((file) => JSON.parse(readFileSync(new URL(file, FIGURES), 'utf8'))),
);

/** The room as its writer left it, with its puzzle but nothing that the generator adds. */
function roomAlone(name) {
  const { content, id } = houseAround(name);
  const { description, scenery, noteHolder } = library.rooms[name];
  const filled = (value) => JSON.parse(JSON.stringify(value).replace(/\{(owner|house)\}/gi, 'Pym'));
  const extras = [
    ...content.house.rooms[id].scenery.slice(1 + scenery.length),
    ...Object.values(content.house.doors),
  ];
  const added = extras.flatMap(({ name, details }) => [
    name,
    ...Object.keys(details).map((words) => words.split(' ')[0]),
  ]);
  const room = content.rooms.get(id);
  room.description = filled(description);
  room.fixtures = room.fixtures
    .filter((thing) => thing.kind === 'container' || !added.includes(thing.name))
    .map((thing) =>
      thing.name === noteHolder.name
        ? { ...thing, description: filled(noteHolder.description) }
        : thing,
    );
  return { content, id };
}

describe.each(Object.keys(library.rooms))('the %s', (name) => {
  test('answers to every noun and button, and is drawn', () => {
    const { content, id } = roomAlone(name);
    expect.soft(nounsWithoutReply(content, id, `nearby ${NOT_HERE[name] ?? ''}`)).toEqual([]);
    expect.soft(deadButtons(content, id)).toEqual([]);
    expect.soft(missingRoomPictures(content, id)).toEqual([]);
  });

  test.runIf(library.rooms[name].puzzle)('has a puzzle that its clues and its hints solve', () => {
    const { content, setup } = houseAround(name);
    for (const player of [solver, hintPresser]) {
      const view = player(content, { ...setup, untimed: true });
      expect(view.ending?.won, lastWordsOf(view)).toBe(true);
    }
  });
});

test('a clue always follows “is”, which is all that every clue can follow', () => {
  const leadIns = JSON.stringify(library).match(/\S+ \S+ \{clue:/g);
  expect(leadIns.filter((words) => !/\b(is|is now) \{/i.test(words))).toEqual([]);
});

test('no two places share a clue, and no two rooms a name', () => {
  const rooms = Object.values(library.rooms);
  const clues = rooms.flatMap(({ hidingPlaces }) =>
    Object.values(hidingPlaces).flatMap(({ clues }) => clues),
  );
  for (const texts of [clues, rooms.map(({ name }) => name)]) {
    expect(texts.filter((text, index) => texts.indexOf(text) !== index)).toEqual([]);
  }
});
