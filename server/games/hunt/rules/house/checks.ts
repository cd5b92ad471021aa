/** What a house must get right beyond the shape of its document. */

import { nounsCalled, wordsOf } from '../parser/words.ts';
import { cluesIn, piecesIn, segmentsOf } from '../prose.ts';
import { buttonsAreHarmless } from './authored.ts';
import { type Content, missing, type Problem, type Problems, type Thing } from './content.ts';
import { everythingCanBeReached, locksAreFair, pieceCount } from './fairness.ts';

type Check = (content: Content) => Problems;

/** Whatever follows a reference waits until every reference leads somewhere. */
export function problemsIn(content: Content): Problem[] {
  const run = (checks: readonly Check[]): Problem[] =>
    checks.flatMap((check) => [...check(content)]);
  const broken = run([listReferences, roomReferences, itemReferences]);
  const ofFeatures = content.features.flatMap((feature) => feature.check ?? []);
  return [
    ...broken,
    ...buttonsAreHarmless(content),
    ...run([verbReferences, cluesAreForHiddenItems, highlightsNameOneThing, blanksCanBeFilled]),
    ...run([locksAreFair, essentialsAreAlwaysPlaced, eggsCanBeFound, everythingStartsSomewhere]),
    ...(broken.length > 0 ? [] : run([everythingCanBeReached, ...ofFeatures])),
  ];
}

function* listReferences({ house, rooms, items }: Content): Problems {
  yield* missing(rooms, house.startRoom, 'startRoom');
  for (const id of house.list) {
    if (items.get(id)?.size === undefined) {
      yield { path: ['list'], message: `there is no treasure "${id}"` };
    }
  }
}

function* roomReferences({ rooms, items, containers }: Content): Problems {
  for (const { id, room } of containers.values()) {
    yield* missing(rooms, room, 'containers', id, 'room');
  }
  for (const room of rooms.values()) {
    for (const { direction, to } of room.exits) {
      if (!rooms.get(to)?.exits.some((back) => back.to === room.id)) {
        const path = ['rooms', room.id, 'exits', direction];
        yield { path, message: `there is no room "${to}" with a way back` };
      }
    }
    for (const door of room.fixtures.filter((fixture) => fixture.kind === 'door')) {
      yield* missing(items, door.key, 'doors', door.id, 'key');
      if (!room.exits.some((exit) => exit.door === door)) {
        yield { path: ['doors', door.id, 'between'], message: 'no exit joins these' };
      }
    }
  }
}

function* itemReferences({ house, rooms, items, containers }: Content): Problems {
  const sizes = new Set(Object.keys(house.sizes));
  const places = new Set([
    'nowhere',
    ...[...rooms.keys()].map((id) => `room:${id}`),
    ...[...containers.keys()].map((id) => `container:${id}`),
  ]);
  for (const { id, size, start } of items.values()) {
    const path = ['items', id, 'start'];
    if (size !== undefined) yield* missing(sizes, size, 'items', id, 'size');
    if (!Array.isArray(start)) yield* missing(places, start, ...path);
    else {
      for (const spot of start.filter((spot) => !containers.get(spot)?.clue)) {
        yield { path, message: `there is no container "${spot}" with a clue` };
      }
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
  for (const { id, start } of items.values()) {
    if (start === 'nowhere' && (!placedLater.includes(id) || house.list.includes(id))) {
      yield { path: ['items', id, 'start'], message: 'nothing is sure to bring it into play' };
    }
  }
}

function* highlightsNameOneThing({ rooms, everywhere, grammar }: Content): Problems {
  for (const room of rooms.values()) {
    for (const { text, command } of segmentsOf(room.description)) {
      if (command !== `examine ${text}`) continue;
      const found = nounsCalled(wordsOf(grammar, text), [...room.fixtures, ...everywhere]);
      if (found.length !== 1) {
        const path = ['rooms', room.id, 'description'];
        yield { path, message: `[${text}] fits ${found.length} things here` };
      }
    }
  }
}

function* blanksIn(content: Content, text: string, path: string[]): Problems {
  for (const { lock, index } of piecesIn(text)) {
    if (index >= pieceCount(content, lock)) {
      yield { path, message: `there is no lock "${lock}" with a piece ${index}` };
    }
  }
  for (const id of cluesIn(text)) {
    if (!Array.isArray(content.items.get(id)?.start)) {
      yield { path, message: `there is no hidden item "${id}"` };
    }
  }
}

function pathTo(room: string, { kind, id, name }: Thing): string[] {
  if (kind === 'container') return ['containers', id];
  return kind === 'door' ? ['doors', id] : ['rooms', room, 'scenery', name];
}

function* blanksCanBeFilled(content: Content): Problems {
  for (const room of content.rooms.values()) {
    for (const fixture of room.fixtures) {
      yield* blanksIn(content, `${fixture.description} ${fixture.glow ?? ''}`, [
        ...pathTo(room.id, fixture),
        'description',
      ]);
    }
  }
  for (const { id, lock } of content.containers.values()) {
    if (lock) yield* blanksIn(content, lock.prompt, ['containers', id, 'lock', 'prompt']);
  }
}

function* essentialsAreAlwaysPlaced({ house, items }: Content): Problems {
  for (const { id, size, byChance } of items.values()) {
    if (byChance && (size === undefined || house.list.includes(id))) {
      const message = 'only treasure that is off the list can be left to chance';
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
