import type { Player } from '../../db/portal/players.ts';
import type { Capacity } from '../arena/capacity.ts';
import type { Templates } from '../http/templates.ts';
import type { Clock } from '../platform/clock.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Portal } from '../portal/portal.ts';
import type { Unfinished } from '../portal/unfinished.ts';
import type { Activity, Fields } from './activity.ts';
import { checkEntry, isWorthJoining } from './admission.ts';
import { Nights } from './nights.ts';
import { RoomScreens, type Strip } from './pages/screens.ts';
import type { Closure } from './presence.ts';
import { Programme } from './programme.ts';
import { Room } from './room.ts';
import { randomCode, readCode } from './room-code.ts';
import { knownTo, RoomIndex } from './room-index.ts';
import type { Member } from './roster.ts';

export const MAX_ROOMS_PER_PLAYER = 5;
export const MAX_LISTED_ROOMS = 12;
const SHUT_CODES_KEPT = 1000;

/** Every open room, found by its code alone, and the activities that games offer to them. */
export class Rooms {
  readonly nights: Nights;
  readonly #templates: Templates;
  readonly #activities: Activity[] = [];
  readonly #rooms = new Map<string, Room>();
  readonly #index = new RoomIndex();
  /** The latest rooms that the admin closed, so that whoever comes back to one is told. */
  #shutCodes: string[] = [];
  readonly #clock: Clock;
  readonly #capacity: Capacity;

  constructor(portal: Portal, capacity: Capacity) {
    const { players, clock, templates } = portal;
    this.nights = new Nights(portal);
    this.#templates = templates;
    this.#clock = clock;
    this.#capacity = capacity;
    capacity.count({ taken: () => this.count, makeWay: () => this.#closeAnEmptyRoom() });
    players.events.on('renamed', (player) => this.#followChange(player.id, player));
    players.events.on('pictured', (id, avatar) => this.#followAvatar(id, avatar));
    players.events.on('merged', (id, account) => {
      this.#followChange(id, account);
      this.#followAvatar(account.id, account.avatar);
    });
    players.events.on('deleted', (id) => this.#forget(id));
    players.events.on('expelled', (id, why) => this.#removeEverywhere(id, why));
  }

  /** In the order of the list of games. A page that has no room takes the first one's look. */
  get activities(): readonly Activity[] {
    return this.#activities;
  }

  get all(): Room[] {
    return [...this.#rooms.values()];
  }

  get count(): number {
    return this.#rooms.size;
  }

  /** Everyone in a room, or whose result a round has yet to store. */
  get playerIds(): Set<number> {
    return this.#index.playerIds;
  }

  offer(activity: Activity): void {
    this.#activities.push(activity);
  }

  /**
   * Reopens the rooms that were open at the last stop. Call it once every game has offered. Every
   * round's `resume` has been called by the time that it returns.
   */
  reopen(): void {
    this.nights.reopen((code) => this.#add(code, undefined));
    for (const room of this.#rooms.values()) this.#index.update(room);
  }

  /** Without an activity, the host has yet to choose a game. */
  open(host: Player, activity?: Activity): Room {
    this.#makeWayFor(host);
    this.#capacity.requirePlace();
    let code = randomCode();
    while (this.#rooms.has(code)) code = randomCode();
    const room = this.#add(code, activity);
    room.join(host);
    return room;
  }

  /** `fields` may name its first `game`, with settings. A refusal leaves no room behind. */
  openNight(host: Player, fields: Readonly<Record<string, unknown>>): Room {
    const room = this.open(host);
    try {
      room.arrange((programme) => programme.configure(fields));
      return room;
    } catch (error) {
      this.#close(room);
      throw error;
    }
  }

  /** Skips the lobby. `fields` are the activity's settings. A refusal leaves no room behind. */
  async openAgainstBots(
    host: Player,
    activity: Activity,
    fields: Fields,
    botSkills: readonly string[],
  ): Promise<Room> {
    const room = this.open(host, activity);
    try {
      room.programme.configure(fields);
      for (const skill of botSkills) room.addBot(skill);
      await room.runner.start();
      return room;
    } catch (error) {
      this.#close(room);
      throw error;
    }
  }

  join(room: Room, player: Player): void {
    if (!room.roster.find(player.id)) {
      // First, so that a refusal costs the player none of their rooms.
      checkEntry(room, player.id);
      this.#makeWayFor(player);
    }
    room.join(player);
  }

  find(code: string): Room | undefined {
    return this.#rooms.get(code);
  }

  /** A sign of life from a game's own page. */
  seen(code: string, playerId: number): void {
    const room = this.find(code);
    const member = room?.roster.find(playerId);
    if (member) room?.presence.seen(member);
  }

  /** The player has opened the page at `path`, so has not gone from any room that they are running. */
  seenAt(playerId: number, path: string): void {
    for (const room of this.#roomsOf(playerId)) {
      const { owner, host, presence } = room;
      if (owner?.playerId !== playerId || owner !== host) continue;
      if (room.pathFor(owner) !== path) presence.seenElsewhere(owner);
    }
  }

  /** What the partial `party/strip` needs, if `path` is where this player belongs now. */
  stripFor(code: string, playerId: number, path: string): Strip | undefined {
    this.seen(code, playerId);
    const room = this.find(code);
    const member = room?.roster.find(playerId);
    if (!room || !member || room.pathFor(member) !== path) return undefined;
    return new RoomScreens(room, this.#templates).stripFor(member, path);
  }

  /** The room that someone means by what they typed, or a refusal that says what is wrong. */
  lookUp(typed: string): Room {
    const code = readCode(typed);
    const room = this.find(code);
    if (room) return room;
    if (this.wasShut(code)) throw new Refusal('missing', `The admin closed room ${code}.`);
    throw new Refusal('missing', `No room has the code ${code}. Check it, or ask for a new one.`);
  }

  /** The listed rooms that would let this player in: those between rounds, then by age. */
  openTo(playerId: number | undefined, activity: Activity): Room[] {
    const mustWait = ({ isPlaying }: Room): number => Number(isPlaying);
    return this.all
      .filter(
        (room) => room.isListed && room.activity === activity && isWorthJoining(room, playerId),
      )
      .sort((a, b) => mustWait(a) - mustWait(b))
      .slice(0, MAX_LISTED_ROOMS);
  }

  unfinishedFor(playerId: number): Unfinished[] {
    return this.#roomsOf(playerId).map((room) => {
      const { code, isNight, look } = room;
      const { game } = look;
      return {
        // Until one is chosen it is no game's, and has the arcade's own badge.
        game: game?.id ?? '',
        title: `${isNight ? 'Games night' : game?.title}, room ${code}`,
        detail: stateOf(room),
        link: `/rooms/${code}`,
      };
    });
  }

  /** Closes a room for the admin. */
  shut(room: Room): void {
    this.#shutCodes = [room.code, ...this.#shutCodes].slice(0, SHUT_CODES_KEPT);
    this.#close(room, 'shut');
  }

  wasShut(code: string): boolean {
    return this.#shutCodes.includes(code);
  }

  /** They stay stored as they are at this moment, for `reopen`. */
  closeAll(): void {
    for (const room of this.all) this.nights.keep(room);
    this.nights.flush();
    for (const room of this.all) this.#close(room, 'restarting');
  }

  #add(code: string, activity: Activity | undefined): Room {
    const room: Room = new Room(code, new Programme(this.#activities, activity), this.#clock, {
      store: () => {
        if (this.#rooms.get(code) !== room) return;
        this.#index.update(room);
        this.nights.keep(room);
      },
      checkpoint: () => {
        if (this.#rooms.get(code) === room) this.nights.checkpoint(room);
      },
      deserted: () => this.#close(room),
    });
    this.#rooms.set(code, room);
    return room;
  }

  #roomsOf(playerId: number): Room[] {
    return this.#index.roomsOf(playerId).filter(({ roster }) => roster.find(playerId));
  }

  /** The player has a new name or, having signed in, a new identity. */
  #followChange(oldId: number, player: Player): void {
    for (const room of this.#index.roomsOf(oldId)) {
      const own = membersOf(room, oldId);
      if (oldId !== player.id) mergeMembers(room, oldId, player.id);
      for (const member of own) {
        member.playerId = player.id;
        room.rename(member, player.name);
      }
      if (oldId !== player.id && own.length > 0) room.store();
    }
  }

  #followAvatar(playerId: number, avatar: Player['avatar']): void {
    for (const room of this.#index.roomsOf(playerId)) {
      const own = membersOf(room, playerId).filter((member) => member.avatar !== avatar);
      for (const member of own) member.avatar = avatar;
      if (own.length > 0) room.changed();
    }
  }

  #forget(playerId: number): void {
    this.#removeEverywhere(playerId, 'left');
    for (const room of this.#index.roomsOf(playerId)) {
      for (const member of room.roster.everyone) {
        if (member.playerId !== playerId) continue;
        room.roster.forget(member);
        room.store();
      }
    }
  }

  #removeEverywhere(playerId: number, why: 'left' | 'banned'): void {
    for (const room of this.#index.roomsOf(playerId)) {
      const member = room.roster.find(playerId);
      if (member) room.remove(member, why);
    }
  }

  /** At the limit, the oldest room that the player has to themselves and has walked away from goes. */
  #makeWayFor({ id }: Player): void {
    const own = this.#roomsOf(id);
    if (own.length < MAX_ROOMS_PER_PLAYER) return;
    const spare = own.find(
      ({ roster, presence }) => roster.size === 1 && presence.clients.length === 0,
    );
    if (!spare) {
      throw new Refusal('too-many', `You are in ${own.length} rooms already. Leave one first.`);
    }
    this.#close(spare);
  }

  /** A room that everyone has left makes way for a newcomer, unless a party's points are in it. */
  #closeAnEmptyRoom(): void {
    const empty =
      this.all.find(({ roster }) => roster.size === 0) ??
      this.all.find(
        ({ presence, roster, night }) =>
          presence.isKept && (roster.size === 1 || night.rounds.length === 0),
      );
    if (empty) this.#close(empty);
  }

  #close(room: Room, why: Closure = 'closed'): void {
    this.#rooms.delete(room.code);
    this.#index.remove(room);
    if (why !== 'restarting') this.nights.release(room);
    room.close(why);
  }
}

/** Nobody holds two seats, or comes back from a kick, by signing in. */
function mergeMembers(room: Room, guestId: number, accountId: number): void {
  const { roster } = room;
  const guest = roster.find(guestId);
  if (guest && roster.isBarred(accountId)) room.remove(guest, 'kicked');
  else if (guest && roster.find(accountId)) room.remove(guest, 'left');
}

function membersOf(room: Room, playerId: number): Member[] {
  return knownTo(room).filter((member) => member.playerId === playerId);
}

function stateOf({ round, words, roster, night, isShowingResults }: Room): string {
  if (round?.isPlaying) {
    const isPaused = round.isPaused || round.session?.isWaitingForPlayer;
    return `A ${words.round} is ${isPaused ? 'paused' : 'being played'}`;
  }
  return isShowingResults || night.isFinished
    ? 'The results are in'
    : `${roster.size} in the lobby`;
}
