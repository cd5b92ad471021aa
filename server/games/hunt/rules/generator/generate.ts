/** Writes a house's document from the library and a seed. */
import {
  fork,
  integer,
  pick,
  type Random,
  type Seed,
  seedRandom,
  shuffled,
} from '../../../kit/random.ts';
import type { HouseDocument } from '../house/document.ts';
import type { Difficulty } from '../house/tuning.ts';
import { capitalised } from '../prose.ts';
import { Furnisher, idOf, type Parts, spotId } from './furnish.ts';
import { isOutdoors, layOut, type PlacedRoom } from './layout.ts';
import type { Library, Twist } from './library.ts';
import { type Plot, plotFor, type SetPuzzle } from './plot.ts';

/** Sets the generator's random stream apart from those of the run. */
const SALT = 0x0b11_d1e5;
const MAX_LAYOUTS = 200;
const MAX_EGGS = 3;
/** About one room in this many has treasure lying in the open, to score or to eat. */
const ROOMS_PER_LOOSE_TREASURE = 3;

export interface HouseOrder {
  seed: Seed;
  difficulty: Difficulty;
  /** As the daily challenge has. */
  hasTwist?: boolean;
}

export function generateHouse(
  library: Library,
  { seed, difficulty, hasTwist }: HouseOrder,
): HouseDocument {
  const random = seedRandom(fork(seed, SALT));
  const sources = Object.entries(library.rooms).map(([id, room]) => ({ ...room, id }));
  for (let tries = 0; tries < MAX_LAYOUTS; tries++) {
    const rooms = layOut(random, sources, difficulty);
    const plot = plotFor(random, rooms, difficulty);
    if (!plot) continue;
    const twist = hasTwist ? pick(random, library.twists) : undefined;
    return new Writer(random, library, rooms, plot).write(twist);
  }
  throw new RangeError('The library has too few rooms or puzzles to make a house');
}

class Writer {
  readonly #random: Random;
  readonly #library: Library;
  readonly #rooms: PlacedRoom[];
  readonly #plot: Plot;
  readonly #furnisher: Furnisher;
  readonly #parts: Parts;

  constructor(random: Random, library: Library, rooms: PlacedRoom[], plot: Plot) {
    this.#random = random;
    this.#library = library;
    this.#rooms = rooms;
    this.#plot = plot;
    this.#furnisher = new Furnisher(random, library);
    this.#parts = this.#furnisher.parts;
  }

  write(twist: Twist | undefined): HouseDocument {
    const { common, owners } = this.#library;
    const owner = pick(this.#random, Object.values(owners));
    const title = pick(this.#random, owner.houses);
    const [street = '', entrance = '', hall = ''] = this.#rooms.map(idOf);
    const indoors = shuffled(
      this.#random,
      this.#rooms.filter((room) => !isOutdoors(room)),
    );

    for (const room of this.#rooms) this.#furnisher.furnish(room);
    for (const set of this.#plot.puzzles) this.#setPuzzle(set);
    const passage = this.#digPassage();
    const plain = indoors.filter((room) => !this.#plot.passage.includes(room));
    for (const [index, keepsake] of shuffled(this.#random, owner.keepsakes).slice(0, 2).entries()) {
      if (plain[index]) this.#furnisher.add(plain[index], keepsake);
    }
    this.#hangDoors();
    for (const room of this.#rooms) this.#furnisher.describeExits(room);
    const { list, gift } = this.#hideTreasure();
    Object.assign(this.#parts.items, common.items, {
      letter: { ...owner.letter, start: `room:${street}` },
      prize: {
        ...owner.prize,
        size: 'king_size',
        points: 500,
        inedible: true,
        start: [spotId(this.#plot.prize)],
      },
      batteries: {
        ...(common.items.batteries as object),
        start: `room:${idOf(pick(this.#random, indoors))}`,
      },
    });

    const features = {
      chase: { character: owner.pursuer, obstacles: owner.obstacles, lines: owner.chase },
      passages: { between: [passage] },
      darkness: { flashlightRooms: [hall] },
      trader: { room: entrance, gift },
      rats: { nest: spotId(this.#plot.nest), characters: this.#releaseRats() },
    };
    const document = {
      ...common,
      ...this.#parts,
      title: capitalised(title),
      blurb: twist ? `${twist.title}: ${twist.text}` : '',
      opening: [owner.opening, common.opening, twist && `${twist.title}: ${twist.text}`]
        .filter(Boolean)
        .join('\n'),
      startRoom: street,
      list,
      eggs: this.#chooseEggs(),
      everywhere: [
        ...common.everywhere,
        { name: 'house', words: 'building walls', description: owner.outside },
      ],
      lines: { ...common.lines, ...owner.lines },
      tuning: { ...common.tuning, ...twist?.tuning },
      features: mergeSettings(common.features, features, twist?.features ?? {}),
    };
    return withBlanks(document, {
      owner: owner.name,
      house: title,
      House: capitalised(title),
    }) as HouseDocument;
  }

  #setPuzzle(set: SetPuzzle): void {
    const { lock, notes, glows, item } = set.puzzle;
    const id = spotId(set);
    const key = `${id}_item`;
    const filled = <Value>(value: Value): Value =>
      JSON.parse(
        JSON.stringify(value)
          .replace(/\{piece:(\d+)\}/g, `{piece:${id}:$1}`)
          .replace(
            /\{where:(\d+)\}/g,
            (_, index) => set.notes[index]?.source.noteHolder.where ?? '',
          )
          .replaceAll('{clue:item}', `{clue:${key}}`),
      );
    const digits = (length: number): string =>
      String(integer(this.#random, 10 ** (length - 1), 10 ** length - 1));
    Object.assign(this.#parts.containers[id] ?? {}, {
      lock: {
        ...filled(lock),
        ...(item && { key }),
        ...(lock.kind === 'fixed' && { digits: digits(lock.digits.length) }),
      },
    });
    if (item && set.item) this.#parts.items[key] = { ...item, start: [spotId(set.item)] };

    for (const [index, room] of set.notes.entries()) {
      const { description, note, glow = '' } = room.source.noteHolder;
      const written = (glows ? glow : note).replace('{note}', filled(notes[index] ?? ''));
      const [holder = {}] = this.#parts.rooms[idOf(room)]?.scenery ?? [];
      Object.assign(
        holder,
        glows ? { glow: written } : { description: `${description} ${written}` },
      );
    }
  }

  #digPassage(): object[] {
    const ends = pick(this.#random, this.#library.passages);
    return ends.map(({ verbs, text, ...addition }, index) => {
      const room = this.#plot.passage[index === 0 ? 0 : 1];
      this.#furnisher.add(room, addition);
      return { room: idOf(room), fixture: addition.fixture.name, verbs, text };
    });
  }

  #hangDoors(): void {
    const unused = shuffled(this.#random, this.#library.doors);
    for (const [index, { near, far, key }] of this.#plot.doors.entries()) {
      const inside = near.level === far.level ? 'inside' : 'stairs';
      const at = unused.findIndex(({ fits }) => fits === (isOutdoors(near) ? 'outside' : inside));
      const [chosen] = at < 0 ? [] : unused.splice(at, 1);
      if (!chosen) throw new RangeError('The library has too few doors');
      const id = `key_${index + 1}`;
      const lockedMessage = chosen.door.lockedMessage.replace('{clue:key}', `{clue:${id}}`);
      this.#parts.doors[`door_${index + 1}`] = {
        ...chosen.door,
        lockedMessage,
        between: [idOf(near), idOf(far)],
        key: id,
      };
      this.#parts.items[id] = { ...chosen.key, start: [spotId(key)] };
    }
  }

  #hideTreasure(): { list: string[]; gift: string } {
    const stock = shuffled(this.#random, Object.entries(this.#library.treasure));
    const place = (start: Parts['items'][string]['start'], ...sizes: string[]): string => {
      const [[id, item] = []] = stock.splice(
        stock.findIndex(([, { size }]) => sizes.includes(size)),
        1,
      );
      if (!id || !item) throw new RangeError('The library has too little treasure');
      this.#parts.items[id] = { ...item, start };
      return id;
    };
    // Every house on a board is worth the same: the sizes go by the kind of place, not by luck.
    const list = this.#plot.list.map((spot) =>
      place([spotId(spot)], 'puzzle' in spot ? 'full_size' : 'fun_size'),
    );
    const count = Math.ceil(this.#rooms.length / ROOMS_PER_LOOSE_TREASURE);
    for (const [index, room] of shuffled(this.#random, this.#rooms).slice(0, count).entries()) {
      place(`room:${idOf(room)}`, index % 2 === 0 ? 'mini' : 'fun_size');
    }
    return { list, gift: place('nowhere', 'king_size') };
  }

  #releaseRats(): object {
    const characters = Object.entries(this.#library.common.features.rats?.characters ?? {});
    return Object.fromEntries(
      shuffled(this.#random, characters).map(([id, rat]) => [
        id,
        { ...rat, startRoom: idOf(pick(this.#random, this.#plot.core)) },
      ]),
    );
  }

  #chooseEggs(): object[] {
    const eggs = this.#rooms.flatMap((room) =>
      room.source.egg ? { ...room.source.egg, id: idOf(room), room: idOf(room) } : [],
    );
    return shuffled(this.#random, eggs).slice(0, MAX_EGGS);
  }
}

type Settings = Record<string, object>;

function mergeSettings(...layers: Settings[]): Settings {
  const merged: Settings = {};
  for (const [name, settings] of layers.flatMap((layer) => Object.entries(layer))) {
    merged[name] = { ...merged[name], ...settings };
  }
  return merged;
}

function withBlanks(document: object, blanks: Record<string, string>): unknown {
  const fill = (_: string, name: string): string => JSON.stringify(blanks[name]).slice(1, -1);
  return JSON.parse(JSON.stringify(document).replace(/\{(owner|house|House)\}/g, fill));
}
