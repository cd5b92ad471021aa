/** The order in which a house opens up on the worst of seeds, and why a part of it never does. */
import { piecesIn } from '../prose.ts';
import {
  type Container,
  type Content,
  type Door,
  type Item,
  lookUp,
  type Problem,
  type Problems,
  type Room,
} from './content.ts';
import { isCoded, piecesNeededBy } from './locks.ts';
import { sentence, the } from './wording.ts';

/** By id, the round in which each is reached or opened. It needs only what earlier rounds gave. */
export interface Rounds {
  rooms: Map<string, number>;
  /**
   * Leaves out short cuts, so that one chain of doors leads to each room. With a choice of two, the
   * nearer would change on the walk to its key, and hints would lead to and fro.
   */
  doors: Map<string, number>;
  containers: Map<string, number>;
}

const known = new WeakMap<Content, Rounds>();

/** Each as `lock:index`. */
export function piecesShownIn({ fixtures }: Room): string[] {
  return fixtures
    .flatMap((thing) => [
      thing.description,
      thing.glow,
      thing.kind === 'container' && thing.lock?.prompt,
    ])
    .flatMap((text) => (text ? piecesIn(text) : []))
    .map(({ lock, index }) => `${lock}:${index}`);
}

export function roundsOf(content: Content): Rounds {
  const rounds = known.get(content) ?? openUp(content);
  known.set(content, rounds);
  return rounds;
}

/** Counts an item as found only once every place where a seed could hide it is open. */
function openUp({ house, rooms, items, containers }: Content): Rounds {
  const rounds: Rounds = { rooms: new Map(), doors: new Map(), containers: new Map() };
  const pieces = new Set<string>();
  const canFind = (id: string): boolean => {
    const start = items.get(id)?.start ?? 'nowhere';
    if (Array.isArray(start)) return start.every((spot) => rounds.containers.has(spot));
    const [kind, place = ''] = start.split(':');
    return (kind === 'room' ? rounds.rooms : rounds.containers).has(place);
  };
  const canOpen = ({ id, room, lock }: Container): boolean => {
    if (rounds.containers.has(id) || !rounds.rooms.has(room)) return false;
    if (!isCoded(lock)) return !lock || canFind(lock.key);
    return piecesNeededBy(lock).every((index) => pieces.has(`${id}:${index}`));
  };
  const enter = (id: string, round: number): void => {
    if (rounds.rooms.has(id)) return;
    const room = lookUp(rooms, id);
    rounds.rooms.set(id, round);
    for (const piece of piecesShownIn(room)) pieces.add(piece);
    for (const { to, door } of room.exits) if (!door) enter(to, round);
  };

  enter(house.startRoom, 0);
  for (let round = 1; ; round++) {
    const boxes = [...containers.values()].filter(canOpen);
    const ways = [...rounds.rooms.keys()]
      .flatMap((id) => lookUp(rooms, id).exits)
      .filter(({ door, to }) => door && !rounds.rooms.has(to) && canFind(door.key));
    if (boxes.length + ways.length === 0) return rounds;
    for (const { id } of boxes) rounds.containers.set(id, round);
    for (const { door, to } of ways) {
      if (rounds.rooms.has(to)) continue;
      rounds.doors.set(door?.id ?? '', round);
      enter(to, round);
    }
  }
}

/** Names each obstacle that a player would stand before, and not all that lies behind it. */
export function* everythingCanBeReached(content: Content): Problems {
  const { rooms, containers } = content;
  const rounds = roundsOf(content);
  const joined = roomsJoinedWithout(content);
  yield* partsCutOff(content, joined);
  // What lies in a part that is cut off is mended with it.
  const isKeyCutOff = (key: string): boolean =>
    spotsOutOfReach(content, lookUp(content.items, key)).some(
      (spot) => !joined.has('room' in spot ? spot.room : spot.id),
    );
  const piecesCutOff = [...rooms.values()]
    .filter(({ id }) => !joined.has(id))
    .flatMap(piecesShownIn);
  for (const room of rooms.values()) {
    for (const { to, door } of rounds.rooms.has(room.id) ? room.exits : []) {
      if (door && !rounds.rooms.has(to) && !isKeyCutOff(door.key))
        yield whyNoKey(content, door, door.key);
    }
  }
  for (const box of containers.values()) {
    const { id, room, lock } = box;
    if (!lock || !rounds.rooms.has(room) || rounds.containers.has(id)) continue;
    if (isCoded(lock)) {
      if (piecesCutOff.some((piece) => piece.startsWith(`${id}:`))) continue;
      const message = sentence(`a player cannot reach every clue to ${the(box)}`);
      yield { path: ['containers', id, 'lock'], message };
    } else if (content.items.has(lock.key) && !isKeyCutOff(lock.key))
      yield whyNoKey(content, box, lock.key);
  }
}

/** One problem for each group of rooms, at the room where it could be joined to the rest. */
function* partsCutOff(content: Content, joined: Set<string>): Problems {
  const rooms = [...content.rooms.values()];
  const told = new Set(joined);
  // Stairs count for more than a step sideways, so that a neighbour on the same floor comes first.
  const distance = (a: Room, b: Room): number =>
    Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + 1.5 * Math.abs(a.floor - b.floor);
  for (const first of rooms) {
    if (told.has(first.id)) continue;
    const group = [...roomsJoinedWithout(content, undefined, first.id)].filter(
      (id) => !told.has(id),
    );
    for (const id of group) told.add(id);
    const [{ room, neighbour } = { room: first, neighbour: undefined }] = group
      .map((id) => lookUp(content.rooms, id))
      .flatMap((room) => [...joined].map((id) => ({ room, neighbour: lookUp(content.rooms, id) })))
      .filter(({ room, neighbour }) => distance(room, neighbour) < 2)
      .sort((a, b) => distance(a.room, a.neighbour) - distance(b.room, b.neighbour));
    const others = group.length - 1;
    const beyond =
      others > 0 ? `, or the ${others > 1 ? `${others} rooms` : 'room'} beyond it` : '';
    const remedy = neighbour ? `. Join it to ${the(neighbour)}` : '';
    const message = sentence(`there is no way into ${the(room)}${beyond}${remedy}`);
    yield { path: ['rooms', room.id], message };
  }
}

function whyNoKey(content: Content, lock: Door | Container, id: string): Problem {
  const key = lookUp(content.items, id);
  const [spot] = spotsOutOfReach(content, key);
  const room = spot && ('room' in spot ? spot.room : spot.id);
  let why = `is nowhere in the house, so ${the(lock)} cannot be opened`;
  if (spot === lock) why = `is locked inside ${the(lock)}, which it opens`;
  else if (
    room &&
    lock.kind === 'door' &&
    roomsJoinedWithout(content).has(room) &&
    !roomsJoinedWithout(content, lock).has(room)
  ) {
    why = 'is hidden behind the door that it opens';
  } else if (spot)
    why = `opens ${the(lock)}, but is in ${the(spot)}, which a player cannot get into first`;
  const isChance = Array.isArray(key.start) && key.start.length > 1;
  const message = sentence(`${isChance ? 'in some hunts ' : ''}${the(key)} ${why}`);
  return { path: ['items', id, 'start'], message };
}

function spotsOutOfReach(content: Content, { start }: Item): (Room | Container)[] {
  const { containers } = roundsOf(content);
  const [kind, place = ''] = Array.isArray(start) ? [] : start.split(':');
  if (kind === 'room') return [lookUp(content.rooms, place)];
  return (Array.isArray(start) ? start : [place])
    .filter((id) => !containers.has(id))
    .flatMap((id) => content.containers.get(id) ?? []);
}

/** The rooms that a player could walk to with every key but this door's. */
function roomsJoinedWithout(
  { house, rooms }: Content,
  shut?: Door,
  from = house.startRoom,
): Set<string> {
  const joined = new Set([from]);
  for (const id of joined) {
    for (const { to, door } of lookUp(rooms, id).exits) if (!door || door !== shut) joined.add(to);
  }
  return joined;
}
