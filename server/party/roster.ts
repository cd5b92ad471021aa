import type { Player } from '../../db/portal/players.ts';
import type { Seat } from '../arena/protocol/arena-game.ts';
import { Refusal } from '../platform/refusal.ts';

/** Players and watchers together. */
export const MAX_MEMBERS = 20;

/** One stay in a room. A player who leaves and comes back is a new member. */
export interface Member {
  /** Unique in the room, and safe to show to the others. */
  readonly id: number;
  playerId: number;
  name: string;
  /** A watcher has none. */
  seat: Seat | undefined;
  ready: boolean;
}

export type Seated = Member & { seat: Seat };

/** A person or a bot in a seat, as the others see them. */
export interface Participant<Skill extends string = string> {
  seat: Seat;
  name: string;
  /** Only a bot has one. */
  skill?: Skill | undefined;
}

/** Holds a seat until a person needs it. What its skill means is for the game to say. */
export interface Bot<Skill extends string = string> extends Participant<Skill> {
  /** From the same series as the members' ids. */
  id: number;
  skill: Skill;
}

/** People and bots in seat order, with nothing that the others may not know. */
export function inSeatOrder<Skill extends string>(
  people: readonly Seated[],
  bots: readonly Bot<Skill>[],
): Participant<Skill>[] {
  return [
    ...people.map(({ seat, name }) => ({ seat, name, skill: undefined })),
    ...bots.map(({ seat, name, skill }) => ({ seat, name, skill })),
  ].sort((a, b) => a.seat - b.seat);
}

/** Who is in a room, where they sit, and who may not come back. */
export class Roster {
  readonly seats: readonly Seat[];
  /** Those with seats are in the order in which they sat down. */
  readonly #members = new Set<Member>();
  readonly #barredPlayerIds = new Set<number>();
  #bots: readonly Bot[] = [];
  #lastId = 0;

  constructor(seatCount: number) {
    this.seats = Array.from({ length: seatCount }, (_, seat) => seat);
  }

  /** A bot is not a member. */
  get members(): Member[] {
    return [...this.#members];
  }

  get size(): number {
    return this.#members.size;
  }

  get seated(): Seated[] {
    return this.members.filter((member): member is Seated => member.seat !== undefined);
  }

  /** Oldest first. */
  get bots(): readonly Bot[] {
    return this.#bots;
  }

  get participants(): Participant[] {
    return inSeatOrder(this.seated, this.#bots);
  }

  /** Whoever has been seated longest. */
  get host(): Member | undefined {
    return this.seated[0];
  }

  /** Where the next person would sit: an empty seat or, failing that, the newest bot's. */
  get freeSeat(): Seat | undefined {
    return this.emptySeat ?? this.#bots.at(-1)?.seat;
  }

  get emptySeat(): Seat | undefined {
    const { participants } = this;
    return this.seats.find((seat) => participants.every((one) => one.seat !== seat));
  }

  find(playerId: number | undefined): Member | undefined {
    return this.members.find((member) => member.playerId === playerId);
  }

  checkEntry(player: Player): void {
    if (this.isBarred(player.id)) {
      throw new Refusal('forbidden', 'The host removed you from this room, so you cannot rejoin.');
    }
    if (this.size >= MAX_MEMBERS) {
      throw new Refusal('conflict', 'This room is full, even for watching. Open one of your own.');
    }
  }

  /** The new member watches until they `sit`. */
  admit(player: Player): Member {
    this.checkEntry(player);
    const { id: playerId, name } = player;
    const member = { id: ++this.#lastId, playerId, name, seat: undefined, ready: false };
    this.#members.add(member);
    return member;
  }

  /** Gives a watcher the first free seat, if there is one. Returns any bot that made way. */
  sit(member: Member): Bot | undefined {
    if (member.seat !== undefined) return undefined;
    member.seat = this.freeSeat;
    this.#members.delete(member);
    this.#members.add(member);
    const bot = this.#bots.find(({ seat }) => seat === member.seat);
    return bot && this.removeBot(bot.id);
  }

  addBot(bot: Omit<Bot, 'id'>): void {
    this.#bots = [...this.#bots, { ...bot, id: ++this.#lastId }];
  }

  removeBot(id: number): Bot {
    const bot = this.#bots.find((candidate) => candidate.id === id);
    if (!bot) throw new Refusal('missing', 'That bot has already gone.');
    this.#bots = this.#bots.filter((other) => other !== bot);
    return bot;
  }

  remove(member: Member): void {
    this.#members.delete(member);
  }

  bar(playerId: number): void {
    this.#barredPlayerIds.add(playerId);
  }

  isBarred(playerId: number): boolean {
    return this.#barredPlayerIds.has(playerId);
  }
}
