import { expect, test } from 'vitest';
import { compileHouse } from '../../../server/games/hunt/rules/index.ts';
import { content, contentFiles, newHunt } from './support.ts';

test.each([...content.rooms.keys()])('every highlight and button in %s works', (room) => {
  const hunt = newHunt();
  hunt.run.room = room;
  const commandsOn = (list) => list.flatMap(({ command }) => command ?? []);
  const { description, things } = hunt.view().room;
  expect(commandsOn(description).length).toBeGreaterThan(2);
  const locks = content.rooms.get(room).fixtures.filter(({ lock }) => lock);
  const expectDone = (command) => expect(hunt.type(command).outcome, command).toBe('done');
  commandsOn(description).forEach(expectDone);
  hunt.run.unlocked.push(...locks.map(({ id }) => id));
  commandsOn(things).forEach(expectDone);
  commandsOn(hunt.view().room.things).forEach(expectDone);
});

test('rooms joined by an exit are neighbours on the map', () => {
  const steps = {
    north: [0, -1, 0],
    south: [0, 1, 0],
    east: [1, 0, 0],
    west: [-1, 0, 0],
    up: [0, 0, 1],
    down: [0, 0, -1],
  };
  for (const room of content.rooms.values()) {
    for (const { direction, to } of room.exits) {
      const { x, y, floor } = content.rooms.get(to);
      expect([x - room.x, y - room.y, floor - room.floor]).toEqual(steps[direction]);
    }
  }
});

test.each([
  ['gameData.json, carryLimit', 'gameData.carryLimit', 'lots'],
  ['gameData.json, targetItems', 'gameData.targetItems', ['note']],
  ['rooms.json, rooms.FOYER.exits.up', 'rooms.rooms.FOYER.exits.up', 'MOON'],
  ['rooms.json, rooms.FOYER.description', 'rooms.rooms.FOYER.description', 'A [yeti].'],
  ['rooms.json, doors.front_door.key', 'rooms.doors.front_door.key', 'spoon'],
  ['rooms.json, rooms.FOYER: some seeds', 'items.brass_key.start', ['pumpkin', 'desk']],
  ['items.json, note.start', 'items.note.start', 'container:moon'],
  ['items.json, note.description', 'items.note.description', '{clue:moon}'],
  ['containers.json, mailbox.room', 'containers.mailbox.room', 'MOON'],
  ['containers.json, desk.lock.key', 'containers.desk.lock.key', 'spoon'],
  ['containers.json, desk.lock.kind', 'containers.desk.lock.kind', 'spell'],
  ['containers.json, desk.lock: only', 'containers.desk.lid', false],
  ['containers.json, desk.lock.prompt', 'containers.desk.lock.prompt', '{clue:moon}'],
  ['containers.json, desk.details.bills', 'containers.desk.details', { bills: '' }],
  ['containers.json, study_safe.lock.digits', 'containers.study_safe.lock.digits', 'abc'],
  ['containers.json, study_safe.lock: piece 0', 'containers.mailbox.description', 'Blank.'],
  ['containers.json, mailbox.description', 'containers.mailbox.description', '{piece:trunk:9}'],
  ['containers.json, trunk.lock.years', 'containers.trunk.lock.years', [1929, 1840]],
  ['containers.json, crate.lock.length', 'containers.crate.lock.words', ['soggy']],
  ['containers.json, crate.lock: piece 2', 'rooms.rooms.BEDROOM.scenery.0.description', 'Blank.'],
  ['containers.json, hatbox.lock.riddles', 'containers.hatbox.lock.riddles', []],
  ['items.json, pearl_key.start', 'items.pearl_key.start', ['desk']],
  ['items.json, twix_fun.byChance', 'items.twix_fun.byChance', true],
  ['gameData.json, eggs.0.fixture', 'gameData.eggs.0.fixture', 'yeti'],
  ['gameData.json, eggs.0.verbs', 'gameData.eggs.0.verbs', ['yodel']],
  ['gameData.json, puzzles.candyChance', 'gameData.puzzles.candyChance', 2],
  ['gameData.json, puzzles.searchingVerbs', 'gameData.puzzles.searchingVerbs', ['yodel']],
  ['npcs.json, rats.rat_1.startRoom', 'npcs.rats.rat_1.startRoom', 'GARDEN'],
  ['npcs.json, rats.rat_1.startRoom', 'npcs.rats.rat_1.startRoom', 'PANTRY'],
  ['npcs.json, ratHabits.nest', 'npcs.ratHabits.nest', 'study_safe'],
  ['npcs.json, ratHabits.difficulties.hard.count', 'npcs.ratHabits.difficulties.hard.count', 9],
  ['npcs.json, trickOrTreater.gift', 'npcs.trickOrTreater.gift', 'twix_fun'],
  ['npcs.json, lines.squeak.0', 'npcs.lines.squeak', ['The {cat} squeaks.']],
  ['gameData.json, light.flashlightRooms', 'gameData.light.flashlightRooms', ['MOON']],
  ['gameData.json, events.wind.holdSeconds.1', 'gameData.events.wind.holdSeconds', [10, 16]],
  ['gameData.json, events.powerCut.fuse.fixture', 'gameData.events.powerCut.fuse.room', 'ATTIC'],
  ['items.json, note.start', 'items.note.start', 'nowhere'],
  ['commands.json, verbs.fly.reply', 'commands.verbs.fly', { patterns: ['fly'] }],
  ['commands.json, verbs.take.patterns.0', 'commands.verbs.take.patterns', ['take <thing>']],
])('a mistake is reported as %s', (message, path, value) => {
  const files = contentFiles();
  const keys = path.split('.');
  keys.slice(0, -1).reduce((parent, key) => parent[key], files)[keys.at(-1)] = value;
  expect(() => compileHouse(files)).toThrow(message);
});
