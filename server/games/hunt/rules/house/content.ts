/** A house as the rules use it: its document, with the references joined up. */
import type { Feature } from '../feature.ts';
import type { Grammar } from '../parser/grammar.ts';
import type { Noun } from '../parser/words.ts';
import type { House } from './document.ts';
import type { LineName } from './lines.ts';
import type { ThingData } from './things.ts';

export type Item = House['items'][string] & Noun & { kind: 'item'; plainName: string };
export type Container = House['containers'][string] & Noun & { kind: 'container' };
export type Door = House['doors'][string] & Noun & { kind: 'door' };
export type Scenery = ThingData & Noun & { kind: 'scenery' };
export type Thing = Item | Container | Door | Scenery;

/** To the parser, whoever is in the room is scenery. */
export type Character = Scenery & { picture?: string };

export interface Exit {
  /** One of `DIRECTIONS`, or a feature's own. */
  direction: string;
  to: string;
  door?: Door;
}

export type Room = Omit<House['rooms'][string], 'exits' | 'scenery'> &
  Noun & {
    exits: Exit[];
    /** Its containers, doors and scenery. */
    fixtures: Thing[];
  };

export interface Content {
  house: House;
  rooms: ReadonlyMap<string, Room>;
  items: ReadonlyMap<string, Item>;
  containers: ReadonlyMap<string, Container>;
  characters: ReadonlyMap<string, Character>;
  everywhere: readonly Scenery[];
  /** Those that the house switches on, in the order in which they act. */
  features: readonly Feature[];
  /** The wordings of the engine's lines, and of those features' lines. */
  lines: Partial<Record<LineName, string[]>>;
  grammar: Grammar;
  /** Whether any of its text has the stand-ins of escapes.ts. */
  hasStandIns: boolean;
}

/** For ids that `validate` has vouched for. */
export function lookUp<Value>(table: ReadonlyMap<string, Value>, id: string): Value {
  const value = table.get(id);
  if (value === undefined) throw new RangeError(`The house has nothing called ${id}`);
  return value;
}

/** Something wrong with a house. */
export interface Problem {
  /** The way to the field, from the top of the document. */
  path: readonly (string | number)[];
  message: string;
}

export type Problems = Iterable<Problem>;

export function* missing(
  table: { has(id: string): boolean },
  id: string,
  ...path: Problem['path']
): Problems {
  if (!table.has(id)) yield { path, message: `there is no "${id}"` };
}
