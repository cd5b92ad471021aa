import type { Player } from '../../db/portal/players.ts';
import type { Capacity } from '../arena/capacity.ts';
import type { MatchServices } from '../games/lights-out/play/match.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Players } from '../portal/players/players.ts';
import type { Unfinished, UnfinishedSource } from '../portal/unfinished.ts';
import { QUICK_PLAY_BOTS } from './bot-campers.ts';
import { followChange, putOut } from './follow-players.ts';
import { MAX_ROOMS_PER_PLAYER } from './limits.ts';
import { type OpenRoom, openRooms } from './open-rooms.ts';
import type { Closure } from './presence.ts';
import { Room } from './room.ts';
import { randomCode, readCode } from './room-code.ts';
import { QUICK_PLAY_SETTINGS } from './settings.ts';

const SHUT_CODES_KEPT = 1000;

/** Every open room, found by its code alone. */
export class Rooms implements UnfinishedSource {
  readonly #rooms = new Map<string, Room>();
  /** The latest rooms that the admin closed, so that whoever comes back to one is told. */
  #shutCodes: string[] = [];
  readonly #capacity: Capacity;

  constructor({ players: { events } }: { players: Players }, capacity: Capacity) {
    this.#capacity = capacity;
    capacity.count({ taken: () => this.count, makeWay: () => this.#closeAnEmptyRoom() });
    events.on('renamed', (player) => this.#each((room) => followChange(room, player.id, player)));
    events.on('merged', (id, account) => this.#each((room) => followChange(room, id, account)));
    events.on('deleted', (id) => this.#each((room) => putOut(room, id, 'left')));
    events.on('expelled', (id, why) => this.#each((room) => putOut(room, id, why)));
  }

  get all(): Room[] {
    return [...this.#rooms.values()];
  }

  get count(): number {
    return this.#rooms.size;
  }

  open(host: Player, services: MatchServices): Room {
    this.#makeWayFor(host);
    this.#capacity.requirePlace();
    let code = randomCode();
    while (this.#rooms.has(code)) code = randomCode();
    const room: Room = new Room(code, services, () => this.#close(room));
    this.#rooms.set(code, room);
    room.join(host);
    return room;
  }

  join(room: Room, player: Player): void {
    if (!room.members.find(player.id)) {
      // First, so that a refusal costs the player none of their rooms.
      room.members.checkEntry(player);
      this.#makeWayFor(player);
    }
    room.join(player);
  }

  /** A room in which the player is about to face three bots. */
  quickPlay(player: Player, services: MatchServices): Room {
    const room = this.open(player, services);
    room.settings = QUICK_PLAY_SETTINGS;
    for (const skill of QUICK_PLAY_BOTS) room.members.addBot(skill);
    room.start();
    return room;
  }

  find(code: string): Room | undefined {
    return this.#rooms.get(code);
  }

  /** The room that someone means by what they typed, or a refusal that says what is wrong. */
  lookUp(typed: string): Room {
    const code = readCode(typed);
    const room = this.find(code);
    if (room) return room;
    if (this.wasShut(code)) throw new Refusal('missing', `The admin closed room ${code}.`);
    throw new Refusal('missing', `No room has the code ${code}. Check it, or ask for a new one.`);
  }

  openTo(playerId: number | undefined): OpenRoom[] {
    return openRooms([...this.#rooms.values()], playerId);
  }

  unfinishedFor(playerId: number): Unfinished[] {
    return this.#roomsOf(playerId).map(({ code, isPlaying, members }) => ({
      game: 'lights-out',
      title: `Room ${code}`,
      detail: isPlaying ? 'A match is being played' : `${members.all.length} in the lobby`,
      link: `/rooms/${code}`,
    }));
  }

  /** Everyone in a room, or whose result a match has yet to store. */
  get playerIds(): Set<number> {
    const people = [...this.#rooms.values()].flatMap(({ members, match }) => [
      ...members.all,
      ...(match?.players ?? []),
    ]);
    return new Set(people.map(({ playerId }) => playerId));
  }

  /** Closes a room on the admin's word. */
  shut(room: Room): void {
    this.#shutCodes = [room.code, ...this.#shutCodes].slice(0, SHUT_CODES_KEPT);
    this.#close(room, 'shut');
  }

  wasShut(code: string): boolean {
    return this.#shutCodes.includes(code);
  }

  closeAll(): void {
    this.#each((room) => this.#close(room, 'restarting'));
  }

  #roomsOf(playerId: number): Room[] {
    return [...this.#rooms.values()].filter(({ members }) => members.find(playerId));
  }

  /** At the limit, the oldest room that the player has to themselves and has walked away from goes. */
  #makeWayFor({ id }: Player): void {
    const own = this.#roomsOf(id);
    if (own.length < MAX_ROOMS_PER_PLAYER) return;
    const spare = own.find(
      ({ members, presence }) => members.all.length === 1 && presence.links.length === 0,
    );
    if (!spare)
      throw new Refusal('too-many', `You are in ${own.length} rooms already. Leave one first.`);
    this.#close(spare);
  }

  /** A room that everyone has left waits for them to come back, but not at a newcomer's expense. */
  #closeAnEmptyRoom(): void {
    const empty =
      this.all.find(({ members }) => members.all.length === 0) ??
      this.all.find(({ presence }) => presence.isKept);
    if (empty) this.#close(empty);
  }

  #close(room: Room, why: Closure = 'closed'): void {
    this.#rooms.delete(room.code);
    room.close(why);
  }

  #each(visit: (room: Room) => void): void {
    for (const room of this.#rooms.values()) visit(room);
  }
}
