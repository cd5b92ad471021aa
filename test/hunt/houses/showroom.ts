/** Generates small houses of bare rooms, so that one room or one kind of puzzle can be tried alone. */
import { loadLibrary } from '../../../server/games/hunt/houses/folder.ts';
import { libraryRoomSchema } from '../../../server/games/hunt/rules/generator/library.ts';
import { compileHouse, generateHouse } from '../../../server/games/hunt/rules/index.ts';

export const library = loadLibrary();

const said = { opens: 'It opens.', wrong: 'It stays shut.' };
const coded = { ...said, wants: 'its answer', nudge: 'There is a note about it.' };
const step = (fixture, verb) => ({
  fixture,
  verbs: [verb],
  command: `${verb} the ${fixture}`,
  text: 'Clunk.',
});
const takes = (kind, name) => ({
  lock: {
    ...said,
    kind,
    key: 'item',
    verbs: ['cut'],
    prompt: `It wants the ${name}, which is {clue:item}.`,
  },
  item: { name, description: 'Plain.', picture: name },
});

const PUZZLES = {
  sum: {
    lock: {
      ...coded,
      kind: 'sum',
      terms: [
        [100, 400],
        [10, 40],
      ],
      prompt: 'Add them.',
    },
    notes: ['Take {piece:0}.', 'Add {piece:1}.'],
  },
  gift: takes('gift', 'doughnut'),
  tool: takes('tool', 'hacksaw'),
  steps: {
    lock: {
      ...coded,
      kind: 'steps',
      length: 2,
      steps: [step('gizmo', 'push'), step('widget', 'pull'), step('sprocket', 'turn')],
      prompt: 'In order.',
    },
    notes: ['First {piece:0}.', 'Then {piece:1}.'],
  },
  change: {
    lock: {
      ...coded,
      kind: 'change',
      things: ['ant', 'bee', 'cow', 'dog', 'sea eel', 'fox'],
      prompt: 'Here are {piece:1}. What has gone?',
    },
    notes: ['There were {piece:0}.'],
  },
  glow: {
    lock: { ...coded, kind: 'fixed', digits: '123', prompt: 'Look in the dark.' },
    notes: ['It is {piece:0}.'],
    glows: true,
  },
};

function bareRoom(name, role, puzzle) {
  const place = (thing) => ({
    name: thing,
    lid: true,
    description: 'Plain.',
    otherwise: 'air',
    clues: [`in the ${name} ${thing}`, `in the ${thing} of the ${name}`],
  });
  return libraryRoomSchema.parse({
    name,
    role,
    levels:
      role === 'room'
        ? ['cellar', 'ground', 'upper', 'attic']
        : [role === 'landing' ? 'upper' : 'ground'],
    description: 'Bare.',
    scenery: ['gizmo', 'widget', 'sprocket'].map((name) => ({ name, description: 'Plain.' })),
    hidingPlaces: { coffer: place('coffer'), casket: place('casket'), caddy: place('caddy') },
    noteHolder: {
      name: 'placard',
      description: 'Plain.',
      where: 'nearby',
      note: '“{note}”',
      glow: ['street', 'entrance'].includes(role) ? undefined : 'It glows: “{note}”',
    },
    puzzle: puzzle && { box: 'coffer', ...puzzle },
  });
}

const BARE = {
  ...Object.fromEntries(
    ['street', 'entrance', 'hall', 'landing'].map((role) => [
      `bare-${role}`,
      bareRoom(`Bare ${role}`, role),
    ]),
  ),
  ...Object.fromEntries(
    Object.entries(PUZZLES).map(([kind, puzzle]) => [
      `bare-${kind}`,
      bareRoom(`Cell ${kind}`, 'room', puzzle),
    ]),
  ),
  ...Object.fromEntries(
    ['a', 'b', 'c'].map((id) => [`bare-${id}`, bareRoom(`Spare ${id.repeat(3)}`, 'room')]),
  ),
};

/** The document of a house of bare rooms, with these parts in place of the library's. */
export function bareHouse(parts, setup) {
  return generateHouse({ ...library, rooms: BARE, ...parts }, setup);
}

/** The first house that has this room, with its puzzle set if it has one. */
export function houseAround(name, firstSeed = 0) {
  const room = library.rooms[name] ?? BARE[name];
  const id = name.replaceAll('-', '_');
  for (let seed = firstSeed; seed < firstSeed + 500; seed++) {
    const setup = { seed, difficulty: 'normal' };
    const house = generateHouse({ ...library, rooms: { ...BARE, [name]: room } }, setup);
    const box = room.puzzle && `${id}_${room.puzzle.box}`;
    if (house.rooms[id] && (!box || house.containers[box].lock)) {
      return { content: compileHouse(house), setup, id, box };
    }
  }
  throw new Error(`No house has the ${name}`);
}
