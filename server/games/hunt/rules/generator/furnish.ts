/** Writes the library's rooms into a house, with their scenery, hiding places and exits. */
import { pick, type Random } from '../../../kit/random.ts';
import type { HouseDocument } from '../house/document.ts';
import { DIRECTIONS } from '../house/things.ts';
import type { Difficulty } from '../house/tuning.ts';
import { allOf, capitalised } from '../prose.ts';
import { FLOORS, isOutdoors, layOut, type PlacedRoom } from './layout.ts';
import type { Addition, Library, LibraryRoom } from './library.ts';
import type { Spot } from './plot.ts';

export type Parts = Required<Pick<HouseDocument, 'rooms' | 'doors' | 'containers' | 'items'>>;

/** Rooms with nothing hidden or locked in them yet. The street comes first. */
export function emptyHouse(
  random: Random,
  library: Library,
  sources: readonly LibraryRoom[],
  difficulty: Difficulty,
): Parts {
  const furnisher = new Furnisher(random, library);
  const rooms = layOut(random, sources, difficulty);
  for (const room of rooms) furnisher.furnish(room);
  for (const room of rooms) furnisher.describeExits(room);
  return furnisher.parts;
}

export class Furnisher {
  readonly parts: Parts = { rooms: {}, doors: {}, containers: {}, items: {} };
  readonly #random: Random;
  readonly #library: Library;

  constructor(random: Random, library: Library) {
    this.#random = random;
    this.#library = library;
  }

  furnish(room: PlacedRoom): void {
    const { id, name, words, description, scenery, replies, hidingPlaces, noteHolder } =
      room.source;
    const { where, note, glow, ...holder } = noteHolder;
    const exits = [...room.exits].map(([direction, to]) => [direction, idOf(to)]);
    const [wayIn] = [...room.exits].findLast(([, to]) => to.source.role !== 'street') ?? [];
    this.parts.rooms[idOf(room)] = {
      name,
      words,
      description,
      replies,
      picture: id,
      floor: FLOORS[room.level],
      x: room.x,
      y: room.y,
      exits: Object.fromEntries(exits),
      wayIn: isOutdoors(room) ? wayIn : undefined,
      scenery: [holder, ...scenery],
    };
    for (const [place, { clues, ...container }] of Object.entries(hidingPlaces)) {
      const clue = pick(this.#random, clues);
      this.parts.containers[spotId({ room, place })] = {
        ...container,
        room: idOf(room),
        clue,
        picture: place,
      };
    }
  }

  add(room: PlacedRoom, { sentence, fixture }: Partial<Addition>): void {
    const written = this.parts.rooms[idOf(room)];
    if (written && sentence) written.description += ` ${sentence}`;
    if (written && fixture) written.scenery?.push(fixture);
  }

  /** "The library is north, through the [green door], and the porch south." Then the stairs. */
  describeExits(room: PlacedRoom): void {
    const level: string[] = [];
    const stairs: Addition[] = [];
    for (const direction of DIRECTIONS) {
      const to = room.exits.get(direction);
      if (!to) continue;
      const name = to.source.name.toLowerCase();
      const door = Object.values(this.parts.doors).find(
        ({ between }) => between.includes(idOf(room)) && between.includes(idOf(to)),
      );
      const through = door ? ` through the [${door.name}]` : '';
      if (direction !== 'up' && direction !== 'down') {
        level.push(
          `the ${name}${level.length === 0 ? ' is' : ''} ${direction}${through && `,${through},`}`,
        );
        continue;
      }
      const levels = [room.level, to.level];
      const kind = (['cellar', 'attic'] as const).find((id) => levels.includes(id)) ?? 'upper';
      const { fixture, [direction]: sentence } = this.#library.stairs[kind];
      stairs.push({
        sentence: sentence.replace('{room}', `${name}${through}`),
        fixture: { ...fixture, leads: direction },
      });
    }
    const sentences = [
      level.length > 0 && `${capitalised(allOf(level))}.`.replace(/,([,.])/g, '$1'),
      ...stairs.map(({ sentence }) => sentence),
    ];
    Object.assign(this.parts.rooms[idOf(room)] ?? {}, {
      description: `${this.parts.rooms[idOf(room)]?.description} ${sentences.filter(Boolean).join(' ')}`,
    });
    for (const { fixture } of stairs) this.add(room, { fixture });
  }
}

/** Ids appear inside markup, which allows no hyphen. */
export function idOf({ source }: PlacedRoom): string {
  return source.id.replaceAll('-', '_');
}

export function spotId({ room, place }: Spot): string {
  return `${idOf(room)}_${place}`;
}
