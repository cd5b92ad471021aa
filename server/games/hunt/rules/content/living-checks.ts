import { isIndoors, waysFrom } from '../world/ways.ts';
import type { Mistake } from './checks.ts';
import type { Content } from './content.ts';

type Mistakes = Iterable<Mistake>;

/** Rats pass no locked door, so whoever is robbed can always follow them home. */
function* ratsCanGetHome(content: Content): Mistakes {
  const { rats, ratHabits } = content.npcs;
  const nest = content.containers.get(ratHabits.nest);
  if (!nest || nest.lock) {
    const message = `there is no unlocked container "${ratHabits.nest}"`;
    yield { path: ['npcs', 'ratHabits', 'nest'], message };
    return;
  }
  const range = waysFrom(content, nest.room, ({ to, door }) => !door && isIndoors(content, to));
  for (const { id, startRoom } of rats.values()) {
    if (!range.has(startRoom)) {
      const message = `there is no room "${startRoom}" indoors with an open way to the nest`;
      yield { path: ['npcs', 'rats', id, 'startRoom'], message };
    }
  }
  for (const [difficulty, { count }] of Object.entries(ratHabits.difficulties)) {
    if (count > rats.size) {
      const path = ['npcs', 'ratHabits', 'difficulties', difficulty, 'count'];
      yield { path, message: `there are only ${rats.size} rats` };
    }
  }
}

function* tradeCanBeMade({ npcs, rooms, items }: Content): Mistakes {
  const { room, gift } = npcs.trickOrTreater;
  const path = ['npcs', 'trickOrTreater'];
  if (!rooms.has(room)) yield { path: [...path, 'room'], message: `there is no "${room}"` };
  if (items.get(gift)?.start !== 'nowhere' || !items.get(gift)?.size) {
    yield { path: [...path, 'gift'], message: `there is no candy "${gift}" that starts nowhere` };
  }
}

function* lightCanBeFound({ gameData, rooms, items }: Content): Mistakes {
  const { flashlight, batteries, flashlightRooms } = gameData.light;
  const references = [
    { field: 'flashlight', table: items, ids: [flashlight] },
    { field: 'batteries', table: items, ids: batteries },
    { field: 'flashlightRooms', table: rooms, ids: flashlightRooms },
  ];
  for (const { field, table, ids } of references) {
    for (const id of ids.filter((id) => !table.has(id))) {
      yield { path: ['gameData', 'light', field], message: `there is no "${id}"` };
    }
  }
}

function* fuseCanBeMended({ gameData, rooms, grammar }: Content): Mistakes {
  const { room, fixture, verbs } = gameData.events.powerCut.fuse;
  const path = ['gameData', 'events', 'powerCut', 'fuse'];
  if (!rooms.get(room)?.fixtures.some(({ name }) => name === fixture)) {
    yield { path: [...path, 'fixture'], message: `there is no "${fixture}" in "${room}"` };
  }
  for (const verb of verbs.filter((verb) => !(verb in grammar.verbs))) {
    yield { path: [...path, 'verbs'], message: `there is no "${verb}"` };
  }
}

function* everythingStartsSomewhere({ gameData, npcs, items }: Content): Mistakes {
  const placedLater = [gameData.light.flashlight, npcs.trickOrTreater.gift];
  for (const { id, start } of items.values()) {
    if (start === 'nowhere' && !placedLater.includes(id)) {
      yield { path: ['items', id, 'start'], message: 'nothing would ever bring it into play' };
    }
  }
}

export const LIVING_CHECKS = [
  ratsCanGetHome,
  tradeCanBeMade,
  lightCanBeFound,
  fuseCanBeMended,
  everythingStartsSomewhere,
];
