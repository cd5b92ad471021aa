import { expect, test } from 'vitest';
import { act } from '../../../server/games/hunt/rules/actions/table.ts';
import { describeProblem, validate } from '../../../server/games/hunt/rules/index.ts';
import { content, newHunt, radleyHouse } from './support.ts';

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

function withChanges(changes) {
  const house = radleyHouse();
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split('.');
    const parent = keys
      .slice(0, -1)
      .reduce((part, key) => Object.assign(part, { [key]: part[key] ?? {} })[key], house);
    parent[keys.at(-1)] = value;
  }
  return validate(house).problems.map(describeProblem);
}

test.each([
  ['version', 'version', 2],
  ['tuning.carryLimit', 'tuning.carryLimit', 'lots'],
  ['tuning.itemChance', 'tuning.itemChance', 2],
  ['list', 'list', ['note']],
  ['rooms.FOYER.exits.up', 'rooms.FOYER.exits.up', 'MOON'],
  ['rooms.FOYER.description', 'rooms.FOYER.description', 'A [yeti].'],
  ['doors.front_door.key', 'doors.front_door.key', 'spoon'],
  [
    'items.brass_key.start: In some hunts the brass key is hidden behind the door that it opens',
    'items.brass_key.start',
    ['pumpkin', 'desk'],
  ],
  ['items.note.start', 'items.note.start', 'container:moon'],
  ['items.note.start', 'items.note.start', 'nowhere'],
  ['items.note.description', 'items.note.description', '{clue:moon}'],
  [
    'items.pearl_key.start: The pearl key is locked inside',
    'items.pearl_key.start',
    ['dressing_table'],
  ],
  ['items.twix_fun.byChance', 'items.twix_fun.byChance', true],
  ['containers.mailbox.room', 'containers.mailbox.room', 'MOON'],
  ['containers.desk.lock.key', 'containers.desk.lock.key', 'spoon'],
  ['containers.desk.lock.kind', 'containers.desk.lock.kind', 'spell'],
  ['containers.desk.lock: The desk has a lock, so it needs a lid', 'containers.desk.lid', false],
  ['containers.desk.lock.prompt', 'containers.desk.lock.prompt', '{clue:moon}'],
  ['containers.desk.details.bills', 'containers.desk.details', { bills: '' }],
  ['containers.study_safe.lock.digits', 'containers.study_safe.lock.digits', 'abc'],
  [
    'containers.study_safe.lock: Nothing shows {piece:study_safe:0}',
    'containers.mailbox.description',
    'Blank.',
  ],
  ['containers.mailbox.description', 'containers.mailbox.description', '{piece:trunk:9}'],
  ['containers.trunk.lock.years', 'containers.trunk.lock.years', [1929, 1840]],
  ['containers.crate.lock.length', 'containers.crate.lock.words', ['soggy']],
  [
    'containers.crate.lock: Nothing shows {piece:crate:2}',
    'rooms.BEDROOM.scenery.0.description',
    'Blank.',
  ],
  ['containers.hatbox.lock.riddles', 'containers.hatbox.lock.riddles', []],
  ['eggs.0.fixture', 'eggs.0.fixture', 'yeti'],
  ['eggs.0.verbs', 'eggs.0.verbs', ['yodel']],
  ['searchingVerbs', 'searchingVerbs', ['yodel']],
  ['replies.yodel', 'replies.yodel', { reply: 'No.' }],
  ['lines.timeUp', 'lines.timeUp', 'The {cat} strikes.'],
  [
    'features.rats.characters.rat_1.startRoom',
    'features.rats.characters.rat_1.startRoom',
    'GARDEN',
  ],
  [
    'features.rats.characters.rat_1.startRoom',
    'features.rats.characters.rat_1.startRoom',
    'PANTRY',
  ],
  ['features.rats.nest', 'features.rats.nest', 'study_safe'],
  ['features.rats.count.easy', 'features.rats.count', 9],
  ['features.rats.lines.squeak.0', 'features.rats.lines.squeak', ['The {cat} squeaks.']],
  ['features.trader.gift', 'features.trader.gift', 'twix_fun'],
  ['features.darkness.flashlightRooms', 'features.darkness.flashlightRooms', ['MOON']],
  ['features.wind.holdSeconds.1', 'features.wind.holdSeconds', [10, 16]],
  ['features.powerCut.fuse.fixture', 'features.powerCut.fuse.room', 'ATTIC'],
  ['features.powerCut: it needs', 'features.darkness', undefined],
])('a mistake is reported as %s', (start, path, value) => {
  expect(withChanges({ [path]: value }).filter((problem) => problem.startsWith(start))).not.toEqual(
    [],
  );
});

test.each([
  ['features.rats.nest', 'study_safe', 'safe holds what is stolen, so it cannot have a lock.'],
  ['features.rats.characters.rat_1.startRoom', 'PANTRY', 'needs a way from the Pantry to the'],
  ['features.trader.gift', 'twix_fun', 'Twix is the trader’s to give'],
])('a mistake that the editor can make in %s is told by names, not ids', (path, id, words) => {
  const [problem] = withChanges({ [path]: id }).filter((each) => each.startsWith(path));
  expect(problem).toContain(words);
  expect(problem).not.toContain(id);
});

test('every mistake is listed at once', () => {
  const problems = withChanges({
    'doors.front_door.key': 'spoon',
    'rooms.FOYER.description': 'A [yeti].',
    'eggs.0.verbs': ['yodel'],
  });
  expect(new Set(problems.map((problem) => problem.split(':')[0]))).toEqual(
    new Set(['doors.front_door.key', 'rooms.FOYER.description', 'eggs.0.verbs']),
  );
});

test('every verb does something or has a reply', () => {
  for (const verb of Object.keys(content.grammar.verbs)) {
    const game = { content, run: newHunt().run };
    expect(act(game, { kind: 'command', verb, objects: [], text: 'it' }).text, verb).not.toBe('');
  }
});
