import type { Player } from '../../db/portal/players.ts';
import type { Seat } from '../arena/protocol/arena-game.ts';
import type { BotSkill } from '../games/lights-out/rules/bots/bot.ts';
import { MATCH } from '../games/lights-out/rules/tuning.ts';
import { Refusal } from '../platform/refusal.ts';
import { type BotCamper, type Camper, campersOf, nameBot } from './bot-campers.ts';
import { MAX_MEMBERS } from './limits.ts';

export const SEATS: readonly Seat[] = Array.from({ length: MATCH.players.max }, (_, seat) => seat);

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

/** Who is in a room, where they sit, and who may not come back. A bot is not a member. */
export class Members {
  /** Those with seats are in the order in which they sat down. */
  readonly #members = new Set<Member>();
  readonly #barredPlayerIds = new Set<number>();
  #bots: readonly BotCamper[] = [];
  #lastId = 0;

  get all(): Member[] {
    return [...this.#members];
  }

  get seated(): Seated[] {
    return this.all.filter((member): member is Seated => member.seat !== undefined);
  }

  /** Oldest first. */
  get bots(): readonly BotCamper[] {
    return this.#bots;
  }

  get campers(): Camper[] {
    return campersOf(this.seated, this.#bots);
  }

  /** Whoever has been seated longest. */
  get host(): Member | undefined {
    return this.seated[0];
  }

  /** Where the next person would sit: an empty bunk or, failing that, the newest bot's. */
  get freeSeat(): Seat | undefined {
    return this.emptySeat ?? this.#bots.at(-1)?.seat;
  }

  get emptySeat(): Seat | undefined {
    const { campers } = this;
    return SEATS.find((seat) => campers.every((camper) => camper.seat !== seat));
  }

  find(playerId: number | undefined): Member | undefined {
    return this.all.find((member) => member.playerId === playerId);
  }

  checkEntry(player: Player): void {
    if (this.isBarred(player.id)) {
      throw new Refusal('forbidden', 'The host removed you from this room, so you cannot rejoin.');
    }
    if (this.#members.size >= MAX_MEMBERS) {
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
  sit(member: Member): BotCamper | undefined {
    if (member.seat !== undefined) return undefined;
    member.seat = this.freeSeat;
    this.#members.delete(member);
    this.#members.add(member);
    const bot = this.#bots.find(({ seat }) => seat === member.seat);
    return bot && this.removeBot(bot.id);
  }

  addBot(skill: BotSkill): BotCamper {
    const seat = this.emptySeat;
    if (seat === undefined) throw new Refusal('conflict', 'All four bunks are taken.');
    const bot = { id: ++this.#lastId, seat, skill, name: nameBot(skill, this.campers) };
    this.#bots = [...this.#bots, bot];
    return bot;
  }

  removeBot(id: number): BotCamper {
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
