/** Where a house's features and secrets refer to its parts, so that those can be renamed or deleted. */
import type { HouseDocument } from '../../rules/index.ts';
import { fixturesIn, type Path, valueAt } from './parts.ts';

/**
 * `*` is any field, and a last `#` means that the field's own name is the reference. What comes
 * before the `/` cannot do without it.
 */
const PATTERNS = {
  room: [
    'eggs.*/room',
    'features.rats.characters.*/startRoom',
    'features.darkness.flashlightRooms.*/',
    'features.trader/room',
    'features.passages.between.*/*.room',
    'features.powerCut.fuse/room',
    'features.eras.pairs.*/past',
    'features.eras.pairs.*/present',
    'features.eras.consequences.*/room',
    'features.companion.presence.#/',
    'features.warmth.fires.*/',
    'features.warmth.unheated.*/',
    'features.warmth.flask/filledIn',
    'features.power/room',
    'features.power.circuits.*.signs.#/',
    'features.power.ways.*/between.*',
  ],
  container: [
    'features.rats/nest',
    'features.companion.trips.#/',
    'features.hiding.scenes.#/',
    'features.hiding.finale/holder',
    'features.hiding.finale/home',
    'features.power.machines.#/',
  ],
  lock: ['features.eras.consequences.*/cause', 'features.companion.trips.*.fear/of'],
  item: [
    'features.darkness/flashlight',
    'features.darkness.batteries.*/',
    'features.trader/gift',
    'features.hiding.finale/item',
    'features.conversation.people.*.gifts.#/',
    'features.warmth.woollens.#/',
    'features.warmth.frozen.#/',
    'features.warmth.flask/item',
  ],
  /** These go by a fixture's name. */
  fixture: [
    'eggs.*/fixture',
    'containers.*.lock/steps.*.fixture',
    'features.passages.between.*/*.fixture',
    'features.powerCut.fuse/fixture',
    'features.eras.pairs.*/clock',
    'features.eras.consequences.*.appear.*/',
    'features.eras.consequences.*.vanish.*/',
    'features.hiding.finale.recipient/',
    'features.conversation.people.#/',
    'features.power/lever',
  ],
};

export interface Reference {
  path: Path;
  /** What has to go if the thing referred to does. */
  owner: Path;
  isKey: boolean;
}

export function referencesTo(
  house: HouseDocument,
  kind: keyof typeof PATTERNS,
  id: string,
): Reference[] {
  return PATTERNS[kind].flatMap((pattern) => {
    const [owner = [], rest = []] = pattern.split('/').map((half) => half.match(/[^.]+/g) ?? []);
    const isKey = owner.at(-1) === '#';
    return pathsMatching(house, [...owner, ...rest])
      .filter((path) => (isKey ? path.at(-1) : valueAt(house, path)) === id)
      .map((path) => ({ path, owner: path.slice(0, owner.length), isKey }));
  });
}

function pathsMatching(node: unknown, [step, ...rest]: string[]): Path[] {
  if (step === undefined) return [[]];
  if (typeof node !== 'object' || node === null) return [];
  return Object.entries(node)
    .filter(([key]) => key === step || step === '*' || step === '#')
    .flatMap(([key, child]) => pathsMatching(child, rest).map((path) => [key, ...path]));
}

/** Two rooms may each have a clock, so a reference that names other rooms means another one. */
export function referencesToFixture(
  house: HouseDocument,
  name: string,
  rooms: string[],
): Reference[] {
  return referencesTo(house, 'fixture', name).filter(({ path }) => {
    const named = path
      .flatMap((_, depth) =>
        ['room', 'past', 'present'].map((key) => [...path.slice(0, depth), key]),
      )
      .flatMap((field) => valueAt(house, field) ?? []);
    return named.length === 0 || rooms.some((room) => named.includes(room));
  });
}

export function renameReferences(
  house: HouseDocument,
  references: Reference[],
  name: string,
): void {
  for (const { path, isKey } of references) {
    const parent = valueAt(house, path.slice(0, -1)) as Record<string, unknown>;
    const key = `${path.at(-1)}`;
    // A clock that joins two times stands in both of their rooms, under one name.
    for (const room of key === 'clock' ? [parent.past, parent.present] : []) {
      const clock = fixturesIn(house, `${room}`).find(({ thing }) => thing.name === parent[key]);
      if (!clock) continue;
      const toTwin = referencesToFixture(house, clock.thing.name, [`${room}`]);
      clock.thing.name = name;
      renameReferences(
        house,
        toTwin.filter((other) => other.path.at(-1) !== 'clock'),
        name,
      );
    }
    // A lock's step names its fixture again, in the command that a hint gives.
    if (typeof parent.command === 'string') {
      const [verb] = /^.*?(?= the )|\S+/i.exec(parent.command) ?? [''];
      parent.command = `${verb} the ${name}`;
    }
    if (isKey) {
      Object.defineProperty(parent, name, Object.getOwnPropertyDescriptor(parent, key) ?? {});
      delete parent[key];
    } else parent[key] = name;
  }
}
