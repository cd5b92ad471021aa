/** What an author needs to help a player who is stuck: each answer, and the way to each question. */
import { roomsReached } from '../../editor/edits/floors.ts';
import {
  containersOf,
  doorsOf,
  entry,
  fixturesIn,
  type Item,
  spotsOf,
} from '../../editor/edits/parts.ts';
import { type HouseDocument, withoutEscapes } from '../../rules/index.ts';
import { oneOf } from '../../rules/prose.ts';
import { readingsOf } from '../../rules/world/answer-words.ts';
import { addressOf, placeOf } from './place.ts';

export interface AnswerRow {
  question: string;
  answers: string[];
  place: string;
  room: string;
  treasures: string[];
  /** Where the question is written, if not on its lock. */
  askedAt: string | undefined;
  /** The locked doors on the way. */
  behind: string[];
  /** Its place in the editor. */
  href: string;
}

export interface DoorRow {
  name: string;
  between: string[];
  key: string;
  keyAt: string;
}

/** In the order of the list. */
export function answersIn(draft: string, house: HouseDocument): AnswerRow[] {
  const { items, list } = house;
  const listedIn = (box: string): string[] =>
    list.filter((id) => items[id] && spotsOf(items[id]).includes(box));
  const rank = (box: string): number => list.indexOf(listedIn(box)[0] ?? '');
  const joined = roomsReached(house);
  const doors = doorsOf(house).map(([, door]) => ({ door, open: roomsReached(house, door) }));
  return containersOf(house)
    .sort(([a], [b]) => rank(a) - rank(b))
    .flatMap(([box, { lock, name, room }]) =>
      (lock?.kind === 'riddle' ? lock.riddles : []).map(({ question, answers }) => ({
        question: withoutEscapes(question),
        answers: [...new Set(answers.flatMap(readingsToList))],
        place: name,
        href: addressOf(draft, placeOf(house, { kind: 'lock', id: box }), 'lock'),
        room: roomName(house, room),
        treasures: listedIn(box).flatMap((id) => items[id]?.name ?? []),
        askedAt: whereAsked(house, box),
        behind: doors.flatMap(({ door, open }) =>
          joined.has(room) && !open.has(room) ? door.name : [],
        ),
      })),
    );
}

export function doorsIn(house: HouseDocument): DoorRow[] {
  return doorsOf(house).flatMap(([, { name, between, key: id }]) => {
    const key = entry(house.items, id);
    if (!key) return [];
    const rooms = between.map((room) => roomName(house, room));
    return { name, between: rooms, key: key.name, keyAt: whereFound(house, key) };
  });
}

function roomName({ rooms }: HouseDocument, id: string): string {
  return entry(rooms, id)?.name ?? '';
}

function whereAsked(house: HouseDocument, box: string): string | undefined {
  const blank = `{piece:${box}:0}`;
  if (entry(house.containers, box)?.lock?.prompt.includes(blank)) return undefined;
  return Object.keys(house.rooms).flatMap((room) =>
    fixturesIn(house, room)
      .filter(({ thing }) => thing.description.includes(blank))
      .map(({ thing }) => `the ${thing.name} (${roomName(house, room)})`),
  )[0];
}

function whereFound(house: HouseDocument, item: Item): string {
  const [, room] = /^room:(.*)/s.exec(`${item.start}`) ?? [];
  if (room !== undefined) return `lying in the ${roomName(house, room)}`;
  const spots = spotsOf(item)
    .flatMap((id) => entry(house.containers, id) ?? [])
    .map(
      ({ name, room, preposition = 'in' }) =>
        `${preposition} the ${name} (${roomName(house, room)})`,
    );
  return oneOf(spots) || 'brought in by the story';
}

/** The sheet joins answers with "or", so "Mercury or Venus" is listed by its parts alone. */
function readingsToList(answer: string): string[] {
  const readings = readingsOf(answer);
  return readings.length > 2 ? readings.slice(1) : readings;
}
