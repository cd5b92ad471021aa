import type { Grammar } from '../parser/grammar.ts';
import type { Noun } from '../parser/words.ts';
import type { Direction } from './directions.ts';
import type { Files, ThingData } from './schemas.ts';

export type Item = Files['items'][string] & Noun & { kind: 'item'; plainName: string };
export type Container = Files['containers'][string] & Noun & { kind: 'container' };
export type Door = Files['rooms']['doors'][string] & Noun & { kind: 'door' };
export type Scenery = ThingData & Noun & { kind: 'scenery' };
export type Thing = Item | Container | Door | Scenery;

export interface Exit {
  direction: Direction;
  to: string;
  door?: Door;
}

export type Room = Omit<Files['rooms']['rooms'][string], 'exits' | 'scenery'> &
  Noun & {
    exits: Exit[];
    /** Its containers, doors and scenery. */
    fixtures: Thing[];
  };

type NpcFile = Files['npcs'];

/** To the parser, whoever is in the room is scenery. */
export interface Npcs extends Pick<NpcFile, 'ratHabits' | 'lines'> {
  rats: ReadonlyMap<string, NpcFile['rats'][string] & Scenery>;
  ghost: NpcFile['ghost'] & Scenery;
  trickOrTreater: NpcFile['trickOrTreater'] & Scenery;
}

/** The content files, checked and joined up. */
export interface Content {
  gameData: Files['gameData'];
  rooms: ReadonlyMap<string, Room>;
  items: ReadonlyMap<string, Item>;
  containers: ReadonlyMap<string, Container>;
  npcs: Npcs;
  everywhere: readonly Scenery[];
  grammar: Grammar;
}

/** For ids that the content's own checks have vouched for. */
export function lookUp<Value>(table: ReadonlyMap<string, Value>, id: string): Value {
  const value = table.get(id);
  if (value === undefined) throw new RangeError(`The hunt has nothing called ${id}`);
  return value;
}
