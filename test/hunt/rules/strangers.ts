import { compileHouse, validate } from '../../../server/games/hunt/rules/index.ts';
import { huntInHouse } from './support.ts';

export function riddleLock(answers) {
  const lines = { opens: 'Click.', wrong: 'No.', wants: 'an answer', nudge: 'Think.' };
  return {
    kind: 'riddle',
    prompt: '{piece:chest:0}',
    ...lines,
    riddles: [{ question: 'Well?', answers }],
  };
}

/** A hall with a chest that asks a question, and a tomb to its north. `change` works in place. */
export function tomb(change = (_house) => {}) {
  const house = {
    version: 1,
    title: 'Tomb',
    opening: 'Sand.',
    startRoom: 'hall',
    list: ['mask'],
    rooms: {
      hall: { name: 'Hall', floor: 0, x: 0, y: 1, description: 'Bare.', exits: { north: 'tomb' } },
      tomb: { name: 'Tomb', floor: 0, x: 0, y: 0, description: 'Dim.', exits: { south: 'hall' } },
    },
    containers: {
      chest: {
        name: 'chest',
        description: 'Old.',
        room: 'hall',
        lid: true,
        otherwise: 'dust',
        lock: riddleLock(['Ra']),
      },
    },
    items: {
      mask: { name: 'mask', description: 'Gold.', size: 'plain', start: 'container:chest' },
      coin: { name: 'coin', description: 'Thin.', size: 'plain', start: 'room:tomb' },
    },
  };
  change(house);
  return house;
}

export const huntIn = (change) => huntInHouse(compileHouse(tomb(change)));

export const problemsOf = (change) =>
  validate(tomb(change)).problems.map(({ path, message }) => `${path.join('.')}: ${message}`);

export const buttonsOf = ({ paragraphs }) => paragraphs.flat().filter(({ command }) => command);
