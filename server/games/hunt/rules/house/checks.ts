/** What a house must get right beyond the shape of its document. */

import { nounsCalled, wordsOf } from '../parser/words.ts';
import { buttonsIn, cluesIn, piecesIn } from '../prose.ts';
import { buttonsAreHarmless } from './authored.ts';
import { type Content, missing, type Problem, type Problems } from './content.ts';
import { keysAreNotShared, listCanBeCarried, locksAreFair } from './fairness.ts';
import { pieceCountOf } from './locks.ts';
import { namesCanBeTyped, pathTo, roomsAreNotCrowded } from './names.ts';
import { everythingCanBeReached } from './reach.ts';
import { sentence, the } from './wording.ts';

type Check = (content: Content) => Problems;

/** Whatever follows a reference waits until every reference leads somewhere. */
export function problemsIn(content: Content): Problem[] {
  const run = (checks: readonly Check[]): Problem[] =>
    checks.flatMap((check) => [...check(content)]);
  const crowding = run([roomsAreNotCrowded]);
  if (crowding.length > 0) return crowding;
  const broken = run([listReferences, roomReferences, itemReferences]);
  const ofFeatures = content.features.flatMap((feature) => feature.check ?? []);
  return [
    ...broken,
    ...run([
      buttonsAreHarmless,
      namesCanBeTyped,
      squaresAreNotShared,
      keysAreNotShared,
      listCanBeCarried,
    ]),
    ...run([verbReferences, cluesAreForHiddenItems, highlightsNameOneThing, blanksCanBeFilled]),
    ...run([locksAreFair, essentialsAreAlwaysPlaced, eggsCanBeFound, everythingStartsSomewhere]),
    ...(broken.length > 0 ? [] : run([everythingCanBeReached, ...ofFeatures])),
  ];
}

function* listReferences({ house, rooms, items }: Content): Problems {
  if (!rooms.has(house.startRoom)) {
    yield { path: ['startRoom'], message: 'The starting room is not in the house.' };
  }
  for (const item of house.list.map((id) => items.get(id))) {
    if (item?.size !== undefined) continue;
    const fault = item
      ? `${the(item)} is on the list, but is not treasure`
      : 'something on the list is not in the house';
    yield { path: ['list'], message: sentence(fault) };
  }
}

function* roomReferences({ house, rooms, items, containers }: Content): Problems {
  for (const box of containers.values()) {
    if (rooms.has(box.room)) continue;
    yield { path: ['containers', box.id, 'room'], message: sentence(`${the(box)} is in no room`) };
  }
  for (const room of rooms.values()) {
    for (const { direction, to } of room.exits) {
      const beyond = to === room.id ? undefined : rooms.get(to);
      if (beyond?.exits.some((back) => back.to === room.id)) continue;
      const fault = beyond
        ? `leads to ${the(beyond)}, which has no way back`
        : 'leads to no other room';
      const message = sentence(`the way ${direction} from ${the(room)} ${fault}`);
      yield { path: ['rooms', room.id, 'exits', direction], message };
    }
  }
  for (const [id, door] of Object.entries(house.doors)) {
    if (!items.has(door.key)) {
      yield {
        path: ['doors', id, 'key'],
        message: sentence(`the key to ${the(door)} is not in the house`),
      };
    }
    if (!rooms.get(door.between[0])?.exits.some((exit) => exit.door?.id === id)) {
      const message = sentence(
        `${the(door)} needs a way between two rooms, with no other door in it`,
      );
      yield { path: ['doors', id, 'between'], message };
    }
  }
}

function* squaresAreNotShared({ rooms }: Content): Problems {
  const all = [...rooms.values()];
  for (const room of all) {
    const first = all.find(
      ({ floor, x, y }) => floor === room.floor && x === room.x && y === room.y,
    );
    if (!first || first === room) continue;
    const message = sentence(`${the(room)} is on the same square as ${the(first)}`);
    yield { path: ['rooms', room.id, 'x'], message };
  }
}

function* itemReferences({ house, rooms, items, containers }: Content): Problems {
  const sizes = new Set(Object.keys(house.sizes));
  const places = new Set([
    'nowhere',
    ...[...rooms.keys()].map((id) => `room:${id}`),
    ...[...containers.keys()].map((id) => `container:${id}`),
  ]);
  for (const item of items.values()) {
    const { id, size, start } = item;
    const path = ['items', id, 'start'];
    if (size !== undefined) yield* missing(sizes, size, 'items', id, 'size');
    const spots = Array.isArray(start) ? start : [];
    if (Array.isArray(start) ? spots.some((spot) => !containers.has(spot)) : !places.has(start)) {
      yield { path, message: sentence(`${the(item)} starts in a place that is not in the house`) };
    }
    for (const box of spots.flatMap((spot) => containers.get(spot) ?? [])) {
      if (box.clue) continue;
      const message = sentence(`${the(item)} may be hidden in ${the(box)}, which has no clue`);
      yield { path: ['containers', box.id, 'clue'], message };
    }
  }
}

function* cluesAreForHiddenItems({ rooms, items }: Content): Problems {
  const hidden = new Set(
    [...items.values()].filter((i) => Array.isArray(i.start)).map((i) => i.id),
  );
  for (const item of items.values()) {
    for (const id of cluesIn(item.description)) {
      yield* missing(hidden, id, 'items', item.id, 'description');
    }
  }
  for (const { door } of [...rooms.values()].flatMap((room) => room.exits)) {
    if (!door) continue;
    for (const id of cluesIn(door.lockedMessage)) {
      yield* missing(hidden, id, 'doors', door.id, 'lockedMessage');
    }
  }
}

function* verbReferences({ house, grammar }: Content): Problems {
  const verbs = new Set(Object.keys(grammar.verbs));
  for (const verb of Object.keys(house.replies)) yield* missing(verbs, verb, 'replies', verb);
  for (const verb of house.searchingVerbs) yield* missing(verbs, verb, 'searchingVerbs');
}

function* everythingStartsSomewhere({ house, items, features }: Content): Problems {
  const placedLater = features.flatMap((feature) => feature.supplies?.(house) ?? []);
  for (const item of items.values()) {
    const { id, start } = item;
    if (start === 'nowhere' && (!placedLater.includes(id) || house.list.includes(id))) {
      yield {
        path: ['items', id, 'start'],
        message: sentence(`${the(item)} is nowhere in the house`),
      };
    }
  }
}

function* highlightsNameOneThing({ rooms, everywhere, grammar }: Content): Problems {
  for (const room of rooms.values()) {
    for (const { text, command } of buttonsIn(room.description)) {
      if (command !== `examine ${text}`) continue;
      const found = nounsCalled(wordsOf(grammar, text), [...room.fixtures, ...everywhere]);
      if (found.length !== 1) {
        const path = ['rooms', room.id, 'description'];
        const fit = found.length === 0 ? 'nothing' : 'more than one thing';
        yield { path, message: `“${text}” is highlighted, but ${fit} in the room is called that` };
      }
    }
  }
}

function* blanksIn(content: Content, text: string, path: Problem['path']): Problems {
  for (const { lock, index } of piecesIn(text)) {
    if (index >= pieceCountOf(content.containers.get(lock)?.lock)) {
      yield { path, message: `no lock needs {piece:${lock}:${index}}` };
    }
  }
  for (const id of cluesIn(text)) {
    if (!Array.isArray(content.items.get(id)?.start)) {
      yield { path, message: `{clue:${id}} needs something that may be hidden in several places` };
    }
  }
}

function* blanksCanBeFilled(content: Content): Problems {
  for (const room of content.rooms.values()) {
    for (const fixture of room.fixtures) {
      yield* blanksIn(content, `${fixture.description} ${fixture.glow ?? ''}`, [
        ...pathTo(content, room.id, fixture),
        'description',
      ]);
    }
  }
  for (const { id, lock } of content.containers.values()) {
    if (lock) yield* blanksIn(content, lock.prompt, ['containers', id, 'lock', 'prompt']);
  }
}

function* essentialsAreAlwaysPlaced({ house, items }: Content): Problems {
  for (const item of items.values()) {
    const { id, size, byChance } = item;
    if (byChance && (size === undefined || house.list.includes(id))) {
      const message = sentence(
        `${the(item)} cannot be left to chance: only treasure off the list can`,
      );
      yield { path: ['items', id, 'byChance'], message };
    }
  }
}

function* eggsCanBeFound({ house, rooms, grammar }: Content): Problems {
  for (const [index, { room, fixture, verbs }] of house.eggs.entries()) {
    const path = ['eggs', index];
    if (!rooms.get(room)?.fixtures.some(({ name }) => name === fixture)) {
      yield { path: [...path, 'fixture'], message: `there is no "${fixture}" in "${room}"` };
    }
    for (const verb of verbs.filter((verb) => !Object.hasOwn(grammar.verbs, verb))) {
      yield { path: [...path, 'verbs'], message: `there is no "${verb}"` };
    }
  }
}
