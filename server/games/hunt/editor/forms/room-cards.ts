/** The fields of a room, and of each kind of thing in it. */
import type { HouseDocument } from '../../rules/index.ts';
import { canJoin, join, setOutdoors, wallUp } from '../edits/floors.ts';
import { moveItem, usualSize } from '../edits/furnishing.ts';
import {
  type Container,
  containersOf,
  entry,
  type Fixture,
  fixturesIn,
  type Item,
  type Part,
  roomOf,
  roomsWith,
  sceneryOf,
  thingOf,
} from '../edits/parts.ts';
import type { Phrases } from '../edits/plain-text.ts';
import { referencesToFixture, renameReferences } from '../edits/references.ts';
import { type Card, type Field, FieldMaker, keptIn, type Option } from './fields.ts';
import { clueOptions, itemOptions, lockCard } from './lock-card.ts';
import { PICTURES } from './pictures.ts';

const KEPT = {
  details: 'descriptions of its small parts',
  replies: 'ready-made replies to commands such as “smell”',
  glow: 'its writing that glows in the dark',
  leads: 'where climbing it leads',
  readable: 'that it can be read',
  tell: 'its sign that something is hidden there',
  points: 'its own points',
  inedible: 'that it cannot be eaten',
  byChance: 'that it is there only by chance',
  spareKey: 'that it fits any lock',
  liftsCarryLimit: 'that it lets a player carry more',
};

const OTHER_WORDS = [
  'Other words for it',
  'What else might a player call it? Put spaces between.',
] as const;
const SEEN = ['What players see when they look at it'] as const;

export function roomCard(house: HouseDocument, id: string, phrases: Phrases): Card {
  const room = roomOf(house, id);
  const make = new FieldMaker(house, 'room', ['rooms', id], phrases);
  const others = Object.values(house.rooms).filter((other) => other !== room);
  const isStart = house.startRoom === id;
  const fields = [
    make.name(
      'name',
      ['Name of the room'],
      others.map(({ name }) => name),
    ),
    make.prose('description', [
      'What players see as they come in',
      'Mention the things in the room by name, and they become buttons.',
    ]),
    make.choice('picture', ['Picture of the room'], PICTURES.rooms, { control: 'rooms' }),
    make.tick('wayIn', ['It is outdoors'], Boolean(room.wayIn), (isOn) =>
      setOutdoors(house, room, isOn),
    ),
    ...(['up', 'down'] as const).flatMap((direction) => stairsField(make, id, direction)),
  ];
  const title = isStart ? `${room.name}, where players start` : room.name;
  return { id: 'room', title, fields, kept: keptIn(room, { ...KEPT, words: 'its other names' }) };
}

function stairsField(make: FieldMaker, id: string, direction: 'up' | 'down'): Field[] {
  const { house } = make;
  const room = roomOf(house, id);
  const present = room.exits[direction];
  const floor = room.floor + (direction === 'up' ? 1 : -1);
  const unjoined = {
    ...house,
    rooms: { ...house.rooms, [id]: { ...room, exits: { ...room.exits, [direction]: undefined } } },
  };
  const options = Object.entries(house.rooms)
    .filter(
      ([to, other]) =>
        to === present || (other.floor === floor && canJoin(unjoined, id, direction, to)),
    )
    .map(([value, { name }]) => ({ value, label: name }));
  if (options.length === 0) return [];
  const write = (to: string): void => {
    if (present !== undefined) wallUp(house, id, present);
    if (to) join(house, id, direction, to);
  };
  const choices = [{ value: '', label: 'No stairs' }, ...options];
  return [make.choice(`exits.${direction}`, [`Stairs ${direction} lead to`], choices, { write })];
}

/** None, if the part is not there. */
export function thingCards(house: HouseDocument, part: Part, phrases: Phrases): Card[] {
  const { kind, id, room = '' } = part;
  const thing = thingOf(house, part);
  if (!thing || kind === 'room' || kind === 'lock') return [];
  const scenery = sceneryOf(house, part);
  const base = scenery
    ? ['rooms', room, 'scenery', roomOf(house, room).scenery?.indexOf(scenery) ?? 0]
    : [`${kind}s`, id];
  const make = new FieldMaker(house, 'thing', base, phrases);
  const fields =
    kind === 'item'
      ? itemFields(make, id, thing as Item)
      : fixtureFields(make, { part, thing: thing as Fixture['thing'] }, phrases);
  const card = { id: 'thing', title: thing.name, fields, kept: keptIn(thing, KEPT) };
  return kind === 'container' ? [card, ...lockCard(house, id, phrases)] : [card];
}

function fixtureFields(make: FieldMaker, { part, thing }: Fixture, phrases: Phrases): Field[] {
  const { house } = make;
  const rooms = roomsWith(house, part);
  const others = rooms
    .flatMap((room) => fixturesIn(house, room))
    .flatMap((other) => (other.thing === thing ? [] : other.thing.name));
  const renaming = (name: string): void =>
    renameReferences(house, referencesToFixture(house, thing.name, rooms), name);
  const withClues = { options: clueOptions(house, phrases) };
  const fields = [
    make.name('name', ['Name'], others, renaming),
    make.line('words', OTHER_WORDS, { control: 'sentence' }),
    make.prose('description', SEEN, withClues),
  ];
  if ('between' in thing) {
    fields.push(
      make.choice('key', ['The key that opens it'], itemOptions(house)),
      make.prose('lockedMessage', ['What players are told while it is locked'], withClues),
    );
  }
  if ('otherwise' in thing) fields.push(...hidingFields(make, thing));
  return fields;
}

function hidingFields(make: FieldMaker, { lid = false, preposition = 'in' }: Container): Field[] {
  const places = ['in', 'on', 'under', 'behind', 'beside'];
  const options = places.map((value) => ({ value, label: `${value} it` }));
  return [
    make.optionalProse('clue', [
      'Its clue',
      'Finish the sentence “It is …”, as in “where the king sleeps”. Make each one different.',
    ]),
    make.prose('otherwise', ['When it is empty', 'Finish “There is nothing in it but …”.'], {
      control: 'sentence',
    }),
    make.choice('preposition', ['Things are hidden'], options, { value: preposition }),
    make.tick('lid', ['It has to be opened'], lid, (isOn) => make.set('lid', isOn)),
  ];
}

function itemFields(make: FieldMaker, id: string, item: Item): Field[] {
  const { house } = make;
  const others = Object.values(house.items).filter((other) => other !== item);
  const setListed = (isOn: boolean): void => {
    house.list = [...house.list.filter((other) => other !== id), ...(isOn ? [id] : [])];
    if (isOn) item.size ??= usualSize(house);
  };
  const setTreasure = (isOn: boolean): void => {
    make.set('size', isOn ? (item.size ?? usualSize(house)) : undefined);
    if (!isOn) setListed(false);
  };
  return [
    make.name(
      'name',
      ['Name'],
      others.flatMap(({ name, size }) => (size === item.size ? name : [])),
    ),
    make.line('words', OTHER_WORDS, { control: 'sentence' }),
    make.prose('description', SEEN),
    ...placeFields(make, id, item),
    make.tick('size', ['It is treasure, and scores points'], item.size !== undefined, setTreasure),
    make.tick(
      'listed',
      ['It is on the list of things to find'],
      house.list.includes(id),
      setListed,
    ),
    make.choice('picture', ['Picture of the item'], PICTURES.items, { control: 'items' }),
  ];
}

function placeFields(make: FieldMaker, id: string, item: Item): Field[] {
  const { house } = make;
  const hiddenIn = (): string[] => (Array.isArray(item.start) ? item.start : []);
  const [first, ...rest] = hiddenIn();
  const spots = containersOf(house).map(([value, { name, room, preposition = 'in' }]): Option => {
    return { value, label: `${preposition} the ${name} (${entry(house.rooms, room)?.name})` };
  });
  const places = [
    ...Object.entries(house.rooms).map(([room, { name }]) => ({
      value: `room:${room}`,
      label: `Lying in the ${name}`,
    })),
    ...spots.map(({ value, label }) =>
      item.start === `container:${value}`
        ? { value: item.start, label: `Always ${label}` }
        : { value: `hidden:${value}`, label: `Hidden ${label}` },
    ),
    ...(item.start === 'nowhere' ? [{ value: 'nowhere', label: 'Brought in by the story' }] : []),
  ];
  const hide = (spots: string[]): void => moveItem(house, id, [...new Set(spots)]);
  const start = make.choice('start', ['Where it starts'], places, {
    value: first === undefined ? `${item.start}` : `hidden:${first}`,
    write(place) {
      if (place.startsWith('hidden:'))
        hide([place.slice('hidden:'.length), ...hiddenIn().slice(1)]);
      else moveItem(house, id, place as Item['start']);
    },
  });
  if (first === undefined || spots.length < 2) return [start];
  const labels = ['Or it may be hidden', 'Each game picks one of its places.'] as const;
  const elsewhere = make.choice(
    'spots',
    labels,
    spots.filter(({ value }) => value !== first),
    {
      control: 'ticks',
      value: rest.join('\n'),
      write(ticked) {
        const [first] = hiddenIn();
        if (first !== undefined) hide([first, ...ticked.split('\n').filter(Boolean)]);
      },
    },
  );
  return [start, elsewhere];
}
