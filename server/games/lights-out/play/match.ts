import { randomUUID } from 'node:crypto';
import type { Seat, Viewer } from '../../../arena/protocol/arena-game.ts';
import { type Bot, inSeatOrder, type Member, type Participant } from '../../../party/roster.ts';
import type { Upgrade } from '../../../platform/sockets.ts';
import type { BotSkill } from '../rules/bots/bot.ts';
import type { Result } from '../rules/result.ts';
import { type ArenaServices, ArenaSupervisor, type Failure } from './arena-supervisor.ts';
import type { Departure } from './attendance.ts';
import type { KeptOutcome } from './checkpoints.ts';
import type { MatchSetup, MatchStatus, Orders } from './contract.ts';
import { MatchRecord, type RecordServices } from './record.ts';

const SCOREBOARD_MS = 30_000;

export const BOT_NAMES: Record<BotSkill, readonly string[]> = {
  sleepy: ['Dozy', 'Snores', 'Slippers', 'Cocoa', 'Teddy', 'Mumbles'],
  wakeful: ['Fidget', 'Cricket', 'Tiptoe', 'Giggles', 'Scout', 'Pepper'],
  nocturnal: ['Owl', 'Moth', 'Bandit', 'Shadow', 'Midnight', 'Wisp'],
};

/** A person or a bot in a match. */
export type Camper = Participant<BotSkill>;

/** A member in a seat of one match, which need not be their seat in the room. */
interface MatchPlayer extends Readonly<Pick<Member, 'id' | 'playerId' | 'name'>> {
  readonly seat: Seat;
}

/** Who plays one match. */
export interface MatchLineUp {
  players: readonly MatchPlayer[];
  bots: readonly Bot<BotSkill>[];
}

/** It follows the member's later renames and sign-ins. */
export function matchPlayerIn(seat: Seat, member: Member): MatchPlayer {
  return {
    id: member.id,
    seat,
    get playerId() {
      return member.playerId;
    },
    get name() {
      return member.name;
    },
  };
}

export type MatchServices = RecordServices & ArenaServices;

/** What a room stores of a match. The rest is in its checkpoint. */
export interface SavedMatch extends Omit<Orders, 'isHeld'> {
  id: string;
  players: Pick<MatchPlayer, 'id' | 'seat'>[];
  bots: readonly Bot<BotSkill>[];
}

/** Who plays what. A match from before a restart also has its id and its orders. */
export interface MatchPlan extends MatchLineUp {
  settings: MatchSetup['settings'];
  id?: string;
  orders?: Orders;
}

/** Nothing is heard after `close`. */
interface MatchEvents {
  changed(): void;
  /** `save` would give something new. */
  store(): void;
  decided(result: Result): void;
  /** The scoreboard has had its time. */
  expired?(): void;
  /** A player was without a socket for too long, and is now out of the match. */
  overdue?(player: MatchPlayer): void;
  /** Everyone still standing dropped, and none was back in time or by the end. */
  abandoned(result: Result): void;
  /** It cannot go on. */
  failed(why: Failure): void;
}

/** A match's result, for as long as its scoreboard shows. */
export interface Ending {
  result: Result;
  hasReplay: boolean;
  /** It was played to its end, and not cut short by the host. */
  counts: boolean;
  msLeft(): number;
}

/** The portal's side of one match, from its countdown to the end of its scoreboard. */
export class Match {
  readonly id: string;
  /** The people who started, whether or not they are still in the room. */
  readonly players: readonly MatchPlayer[];
  readonly bots: readonly Bot<BotSkill>[];
  readonly record: MatchRecord;
  /** Its owner opens or resumes it. */
  readonly arena: ArenaSupervisor;
  readonly #services: MatchServices;
  #events: MatchEvents | undefined;
  #ending: Ending | undefined;
  #cancelExpiry: (() => void) | undefined;

  constructor(plan: MatchPlan, services: MatchServices, events: MatchEvents) {
    const { players, bots, settings, id = randomUUID() } = plan;
    this.id = id;
    this.players = players;
    this.bots = bots;
    this.#services = services;
    this.#events = events;
    this.record = new MatchRecord(id, { players, bots }, services);
    const setup = {
      id,
      settings,
      humanSeats: players.map(({ seat }) => seat),
      bots: bots.map(({ seat, skill }) => ({ seat, skill })),
      orders: plan.orders ?? { departures: [], isHeld: false, isCutShort: false },
    };
    this.arena = new ArenaSupervisor(setup, services, {
      status: (status) => this.#update(status),
      ended: (outcome) => this.#finish(outcome),
      failed: (why) => this.#events?.failed(why),
    });
  }

  /** Missing until the arena has opened. */
  get status(): MatchStatus | undefined {
    return this.arena.status;
  }

  get campers(): Camper[] {
    return inSeatOrder(this.players, this.bots);
  }

  get isLeftToBots(): boolean {
    return this.status?.isLeftToBots ?? false;
  }

  get isWaitingForPlayer(): boolean {
    return this.status?.isWaitingForPlayer ?? false;
  }

  get result(): Result | undefined {
    return this.#ending?.result;
  }

  get ending(): Ending | undefined {
    return this.#ending;
  }

  get hasReplay(): boolean {
    return this.#ending?.hasReplay ?? false;
  }

  /** By the host. */
  get isHeld(): boolean {
    return this.arena.orders.isHeld;
  }

  /** Everyone can tell this from the hearts. */
  isStanding(seat: Viewer): boolean {
    const player = this.status?.players.find((one) => one.seat === seat);
    return player ? player.pausesLeft !== undefined : seat !== 'onlooker';
  }

  /** In the room, of whoever plays this seat. */
  idOf(seat: Seat): number {
    const camper = [...this.players, ...this.bots].find((one) => one.seat === seat);
    if (!camper) throw new RangeError(`Nobody plays seat ${seat}`);
    return camper.id;
  }

  viewerOf(member: Member): Viewer {
    const player = this.players.find(({ id }) => id === member.id);
    return player && !this.hasQuit(member) ? player.seat : 'onlooker';
  }

  hasQuit(member: Member): boolean {
    return this.players.some((one) => one.id === member.id && this.#isGone(one.seat));
  }

  /** A pause opens everyone's menu. */
  isInMenu({ id }: Member): boolean {
    const { pausedBy, menusOverPlay = [] } = this.status ?? {};
    return pausedBy !== undefined || menusOverPlay.includes(id);
  }

  save(): SavedMatch {
    const { departures, isCutShort } = this.arena.orders;
    const players = this.players.map(({ id, seat }) => ({ id, seat }));
    return { id: this.id, players, bots: this.bots, departures, isCutShort };
  }

  connect(member: Member, upgrade: Upgrade): void {
    this.arena.connect(this.viewerOf(member), upgrade);
  }

  watch(upgrade: Upgrade): void {
    this.arena.connect('onlooker', upgrade);
  }

  /** The room stores this for itself. */
  async hold(isHeld: boolean): Promise<void> {
    if (this.result) return;
    this.arena.orders.isHeld = isHeld;
    await this.arena.sendOrders();
  }

  async cutShort(): Promise<void> {
    if (this.result) return;
    this.arena.orders.isCutShort = true;
    this.#events?.store();
    await this.arena.sendOrders();
  }

  openMenu(member: Member): Promise<void> {
    return this.arena.command('openMenu', { id: member.id, viewer: this.viewerOf(member) });
  }

  closeMenu(member: Member): Promise<void> {
    return this.arena.command('closeMenu', { id: member.id, viewer: this.viewerOf(member) });
  }

  /** A player still standing loses. It counts here at once, so a caller need not wait for it. */
  async quit(member: Member, how: Departure = 'quit'): Promise<void> {
    const seat = this.viewerOf(member);
    if (seat === 'onlooker' || this.result) return;
    this.#noteDeparture(seat, how);
    await this.arena.sendOrders();
  }

  /** Goes straight to the scores of a match that is left to the bots. */
  skip(member: Member): Promise<void> {
    return this.arena.command('skip', this.viewerOf(member));
  }

  close(why: 'over' | 'stopping' = 'over'): void {
    this.#events = undefined;
    this.#cancelExpiry?.();
    this.arena.close(why);
  }

  #isGone(seat: Seat): boolean {
    return this.arena.orders.departures.some((one) => one.seat === seat);
  }

  #noteDeparture(seat: Seat, how: Departure): void {
    this.arena.orders.departures.push({ seat, how });
    this.#events?.store();
  }

  #update(status: MatchStatus): void {
    for (const player of this.players) {
      if (!status.goneSeats.includes(player.seat) || this.#isGone(player.seat)) continue;
      this.#noteDeparture(player.seat, 'overdue');
      this.#events?.overdue?.(player);
    }
    this.#events?.changed();
  }

  /**
   * A result that crossed with `close` is still stored: its players have seen the match end.
   * Storing one again, after a restart, changes nothing.
   */
  #finish({ result, tape, verdict }: KeptOutcome): void {
    const { clock } = this.#services;
    const expiresAtMs = clock.monotonic() + SCOREBOARD_MS;
    // An arena that was out of reach may not have heard that its winner had left.
    const isUnclaimed = result.winners.length > 0 && result.winners.every((s) => this.#isGone(s));
    const isAbandoned = verdict === 'abandoned' || (verdict === 'played' && isUnclaimed);
    // Nobody has played a match that ends in its countdown, so nobody has won it.
    const wasPlayed = result.began && !isAbandoned;
    const hasReplay = wasPlayed && tape !== undefined;
    const counts = wasPlayed && verdict !== 'cutShort';
    this.#ending = { result, hasReplay, counts, msLeft: () => expiresAtMs - clock.monotonic() };
    if (hasReplay) this.record.storeReplay(result, tape);
    if (counts) this.record.storeResults(result, () => this.#events?.changed());
    const events = this.#events;
    if (events?.expired) this.#cancelExpiry = clock.after(SCOREBOARD_MS, events.expired);
    if (isAbandoned) events?.abandoned(result);
    else events?.decided(result);
  }
}
