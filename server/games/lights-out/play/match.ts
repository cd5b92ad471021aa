import { randomUUID } from 'node:crypto';
import type { Arenas } from '../../../arena/arenas.ts';
import { ArenaClosed, type ArenaHandle } from '../../../arena/handle.ts';
import type { Seat, Viewer } from '../../../arena/protocol/arena-game.ts';
import type { CloseReason } from '../../../arena/protocol/messages.ts';
import { type Bot, inSeatOrder, type Member, type Participant } from '../../../party/roster.ts';
import type { Upgrade } from '../../../platform/sockets.ts';
import type { MatchContract, MatchStatus } from '../arena.ts';
import type { BotSkill } from '../rules/bots/bot.ts';
import type { Result } from '../rules/result.ts';
import type { Departure } from './attendance.ts';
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
export interface Fighter extends Readonly<Pick<Member, 'id' | 'playerId' | 'name'>> {
  readonly seat: Seat;
}

/** Who plays one match. */
export interface Cabin {
  players: readonly Fighter[];
  bots: readonly Bot<BotSkill>[];
}

/** The fighter follows the member's later renames and sign-ins. */
export function fighterIn(seat: Seat, member: Member): Fighter {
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

export interface MatchServices extends RecordServices {
  arenas: Arenas;
}

/** Nothing is heard after `close`. */
interface MatchEvents {
  changed(): void;
  decided(result: Result): void;
  /** The scoreboard has had its time. */
  expired?(): void;
  /** A player was without a socket for too long, and is now out of the match. */
  overdue?(player: Fighter): void;
  /** Everyone still standing dropped, and none was back in time or by the end. */
  abandoned(result: Result): void;
  /** The arena hit a fault, or its process died. */
  failed(): void;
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
  readonly id = randomUUID();
  /** The people who started, whether or not they are still in the room. */
  readonly players: readonly Fighter[];
  readonly bots: readonly Bot<BotSkill>[];
  readonly record: MatchRecord;
  readonly #services: MatchServices;
  readonly #arena: ArenaHandle<MatchContract>;
  /** Kept here as well as in the arena, so that a quit counts before the arena has answered. */
  readonly #goneSeats = new Set<Seat>();
  #events: MatchEvents | undefined;
  #status: MatchStatus | undefined;
  #ending: Ending | undefined;
  #cancelExpiry: (() => void) | undefined;

  /** Refuses while no arena process is running. */
  constructor(
    { players, bots }: Cabin,
    settings: MatchContract['setup']['settings'],
    services: MatchServices,
    events: MatchEvents,
  ) {
    this.players = players;
    this.bots = bots;
    this.#services = services;
    this.#events = events;
    this.record = new MatchRecord(this.id, { players, bots }, services);
    const setup = {
      settings,
      humanSeats: players.map(({ seat }) => seat),
      bots: bots.map(({ seat, skill }) => ({ seat, skill })),
    };
    const key = { game: 'lights-out', id: this.id };
    this.#arena = services.arenas.open<MatchContract>(key, setup, {
      status: (status) => this.#update(status),
      result: (outcome) => this.#finish(outcome),
      closed: () => {
        if (!this.#ending) this.#events?.failed();
      },
    });
  }

  /** Missing until the arena has opened. */
  get status(): MatchStatus | undefined {
    return this.#status;
  }

  get campers(): Camper[] {
    return inSeatOrder(this.players, this.bots);
  }

  get isLeftToBots(): boolean {
    return this.#status?.isLeftToBots ?? false;
  }

  get isWaitingForPlayer(): boolean {
    return this.#status?.isWaitingForPlayer ?? false;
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
    return this.#status?.isHeld ?? false;
  }

  /** Everyone can tell this from the hearts. */
  isStanding(seat: Viewer): boolean {
    const player = this.#status?.players.find((one) => one.seat === seat);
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
    return this.players.some((one) => one.id === member.id && this.#goneSeats.has(one.seat));
  }

  /** A pause opens everyone's menu. */
  isInMenu({ id }: Member): boolean {
    const { pausedBy, menusOverPlay = [] } = this.#status ?? {};
    return pausedBy !== undefined || menusOverPlay.includes(id);
  }

  connect(member: Member, upgrade: Upgrade): void {
    this.#arena.connect(this.viewerOf(member), upgrade);
  }

  watch(upgrade: Upgrade): void {
    this.#arena.connect('onlooker', upgrade);
  }

  hold(isHeld: boolean): Promise<void> {
    return unlessClosed(this.#arena.command('hold', isHeld));
  }

  cutShort(): Promise<void> {
    return unlessClosed(this.#arena.command('cutShort'));
  }

  openMenu(member: Member): Promise<void> {
    return this.#arena.command('openMenu', { id: member.id, viewer: this.viewerOf(member) });
  }

  closeMenu(member: Member): Promise<void> {
    return this.#arena.command('closeMenu', { id: member.id, viewer: this.viewerOf(member) });
  }

  /** A player still standing loses. It counts here at once, so a caller need not wait for it. */
  async quit(member: Member, how: Departure = 'quit'): Promise<void> {
    const seat = this.viewerOf(member);
    if (seat === 'onlooker' || this.result) return;
    this.#goneSeats.add(seat);
    this.#events?.changed();
    await unlessClosed(this.#arena.command('quit', { seat, how }));
  }

  /** Goes straight to the scores of a match that is left to the bots. */
  skip(member: Member): Promise<void> {
    return this.#arena.command('skip', this.viewerOf(member));
  }

  close(reason: CloseReason = 'over'): void {
    this.#events = undefined;
    this.#cancelExpiry?.();
    void this.#arena.close(reason);
  }

  #update(status: MatchStatus): void {
    this.#status = status;
    for (const player of this.players) {
      if (!status.goneSeats.includes(player.seat) || this.#goneSeats.has(player.seat)) continue;
      this.#goneSeats.add(player.seat);
      this.#events?.overdue?.(player);
    }
    this.#events?.changed();
  }

  /** A result that crossed with `close` is still stored: its players have seen the match end. */
  #finish({ result, tape, verdict }: MatchContract['result']): void {
    const { clock } = this.#services;
    const expiresAtMs = clock.monotonic() + SCOREBOARD_MS;
    // Nobody has played a match that ends in its countdown, so nobody has won it.
    const hasReplay = result.began && verdict !== 'abandoned';
    const counts = hasReplay && verdict !== 'cutShort';
    this.#ending = { result, hasReplay, counts, msLeft: () => expiresAtMs - clock.monotonic() };
    if (counts) this.record.store(result, tape, () => this.#events?.changed());
    else if (hasReplay) this.record.storeReplay(result, tape);
    const events = this.#events;
    if (events?.expired) this.#cancelExpiry = clock.after(SCOREBOARD_MS, events.expired);
    if (verdict === 'abandoned') events?.abandoned(result);
    else events?.decided(result);
  }
}

async function unlessClosed(command: Promise<void>): Promise<void> {
  try {
    await command;
  } catch (error) {
    if (!(error instanceof ArenaClosed)) throw error;
  }
}
