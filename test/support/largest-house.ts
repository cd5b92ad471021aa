import { MAX_BYTES, MAX_ROOMS, MAX_THINGS } from '../../server/games/hunt/editor/limits.ts';

/** At every limit: one long corridor of locked doors, with each key behind a riddle. */
export function largestHouse() {
  const house = {
    version: 1,
    title: 'The Long Way',
    opening: 'It is a long way.',
    startRoom: 'r0',
    list: [],
    rooms: {},
    doors: {},
    containers: {},
    items: {},
    tuning: { carryLimit: MAX_THINGS, clockSeconds: 3600 },
  };
  const description = 'Dust lies on everything. '.repeat(MAX_BYTES / (MAX_ROOMS + MAX_THINGS) / 30);
  const thing = (name) => ({ name, description });
  for (let n = 0; n < MAX_ROOMS; n++) {
    const [room, box, key, gem] = [`r${n}`, `box${n}`, `key${n}`, `gem${n}`];
    const isLast = n === MAX_ROOMS - 1;
    const exits = { ...(n > 0 && { west: `r${n - 1}` }), ...(!isLast && { east: `r${n + 1}` }) };
    house.rooms[room] = {
      ...thing(`Room ${n}`),
      floor: 0,
      x: n,
      y: 0,
      exits,
      scenery: [thing('rug')],
    };
    const lines = {
      prompt: 'Which?',
      opens: 'Click.',
      wrong: 'No.',
      wants: 'a word',
      nudge: 'Think.',
    };
    const lock = {
      kind: 'riddle',
      ...lines,
      riddles: [{ question: 'Which?', answers: [`word ${n}`] }],
    };
    house.containers[box] = { ...thing(`box ${n}`), room, lid: true, otherwise: 'dust', lock };
    house.items[gem] = { ...thing(`gem ${n}`), size: 'plain', start: `container:${box}` };
    house.items[key] = { ...thing(`key ${n}`), start: `container:${box}` };
    house.list.push(gem);
    if (!isLast) {
      house.doors[`door${n}`] = {
        ...thing(`door ${n}`),
        between: [room, `r${n + 1}`],
        key,
        lockedMessage: 'Locked.',
      };
    }
  }
  return house;
}
