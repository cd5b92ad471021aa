import { randomInt, randomUUID } from 'node:crypto';
import { Arena } from '../../../arena/arena.ts';
import type { Seat, Viewer } from '../../../arena/protocol/arena-game.ts';
import type { CloseReason } from '../../../arena/protocol/messages.ts';
import { RIVAL_PATIENCE, SOLO_PATIENCE } from '../../../arena/protocol/silence.ts';
import type { Socket } from '../../../arena/socket.ts';
import type { Ticker } from '../../../arena/ticker.ts';
import { type BotCamper, type Camper, campersOf, type LineUp } from '../../../party/bot-campers.ts';
import type { Member, Seated } from '../../../party/members.ts';
import type { MatchSettings } from '../../../party/settings.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { MAX_SEED } from '../../kit/random.ts';
import { createBot } from '../rules/bots/bot.ts';
import { lightsOut } from '../rules/game.ts';
import type { Input } from '../rules/movement.ts';
import type { Result } from '../rules/result.ts';
import type { State } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { lightsOutWire } from '../rules/wire.ts';
import { Attendance } from './attendance.ts';
import { beginEnding, type Ending } from './ending.ts';
import { Menus } from './menus.ts';
import { MatchRecord, type RecordServices } from './record.ts';

export interface MatchServices extends RecordServices {
  ticker: Ticker;
}

interface MatchEvents {
  changed(): void;
  decided(winner: Seat | undefined): void;
  /** The scoreboard has had its time. */
  expired(): void;
  /** A player has been without a socket for too long. */
  overdue(player: Member): void;
  /** Everyone still standing dropped, and none was back in time or by the end. */
  abandoned(): void;
  failed(): void;
}

/** A pause is `held` while only its maker may end it. */
type PauseStage = 'none' | 'held' | 'open';

/** One match, from its countdown to the end of its scoreboard. */
export class Match {
  readonly id = randomUUID();
  /** The people who started, whether or not they are still in the room. */
  readonly players: readonly Seated[];
  readonly bots: readonly BotCamper[];
  readonly record: MatchRecord;
  readonly #services: MatchServices;
  readonly #events: MatchEvents;
  readonly #arena: Arena<State, Input, View, Result>;
  readonly #attendance: Attendance;
  readonly #menus: Menus;
  #pauseStage: PauseStage = 'none';
  #wasLeftToBots = false;
  #ending: Ending | undefined;

  constructor(
    { players, bots }: LineUp,
    settings: MatchSettings,
    services: MatchServices,
    events: MatchEvents,
  ) {
    this.players = players;
    this.bots = bots;
    const seats = this.campers.map(({ seat }) => seat);
    this.#services = services;
    this.#events = events;
    const humanSeats = players.map(({ seat }) => seat);
    const state = lightsOut.start({ seats, ...settings }, randomInt(MAX_SEED));
    this.record = new MatchRecord(this.id, { players, bots }, services);
    this.#menus = new Menus(state);
    this.#attendance = new Attendance(state, humanSeats, services.clock, {
      overdue: (seat) => {
        const player = this.playerIn(seat);
        if (player) events.overdue(player);
      },
      abandoned: events.abandoned,
    });
    this.#arena = new Arena({
      game: lightsOut,
      wire: lightsOutWire,
      state,
      bots: new Map(bots.map(({ seat, skill }) => [seat, createBot(skill, randomInt(MAX_SEED))])),
      waitsForPlayer: true,
      patience: this.#attendance.isSolo ? SOLO_PATIENCE : RIVAL_PATIENCE,
      ticker: services.ticker,
      clock: services.clock,
      events: {
        arrived: (seat) => this.#attendance.arrived(seat),
        quiet: (seat) => this.#attendance.fellQuiet(seat),
        dropped: (seat) => this.#attendance.dropped(seat),
        ticked: (state) => {
          this.record.follow(state);
          this.#followMenus(state);
        },
        finished: (result) => this.#finish(result),
        failed: (error) => {
          services.log.error(error, 'A Lights Out match failed');
          events.failed();
        },
      },
    });
  }

  get state(): Readonly<State> {
    return this.#arena.state;
  }

  get campers(): Camper[] {
    return campersOf(this.players, this.bots);
  }

  get isLeftToBots(): boolean {
    return this.#attendance.isLeftToBots;
  }

  get isWaitingForPlayer(): boolean {
    return this.#attendance.isWaiting;
  }

  get result(): Result | undefined {
    return this.#ending?.result;
  }

  get ending(): Ending | undefined {
    return this.#ending;
  }

  playerIn(seat: Seat | undefined): Seated | undefined {
    return this.players.find((player) => player.seat === seat);
  }

  viewerOf(member: Member): Viewer {
    const player = this.players.find((candidate) => candidate === member);
    return player && !this.hasQuit(player) ? player.seat : 'onlooker';
  }

  hasQuit(member: Member): boolean {
    return this.players.some((one) => one === member && this.#attendance.isGone(one.seat));
  }

  isInMenu(member: Member): boolean {
    return this.#menus.isOpenFor(member);
  }

  connect(member: Member, socket: Socket): void {
    this.#arena.connect(this.viewerOf(member), socket);
  }

  openMenu(member: Member): void {
    this.#menus.open(member, this.viewerOf(member));
    this.#events.changed();
  }

  closeMenu(member: Member): void {
    this.#menus.close(member, this.viewerOf(member));
    this.#events.changed();
  }

  /** A player still standing loses. The match goes on without them. */
  quit(member: Member, how: 'quit' | 'overdue' = 'quit'): void {
    const viewer = this.viewerOf(member);
    if (viewer === 'onlooker' || this.result) return;
    this.#arena.disconnect(viewer);
    this.#attendance.left(viewer, how);
    this.#events.changed();
  }

  /** Goes straight to the scores of a match that is left to the bots. */
  skip(member: Member): void {
    if (this.viewerOf(member) === 'onlooker' || !this.isLeftToBots) {
      throw new Refusal('conflict', 'Only its players can end a match, once all of them are out.');
    }
    this.#attendance.sendBotsToBed();
  }

  close(reason?: CloseReason): void {
    this.#arena.close(reason);
    this.#attendance.close();
    this.#ending?.cancel();
  }

  /** The only two things in play that change what the pages offer. */
  #followMenus({ pause }: State): void {
    const pauseStage = pause ? (pause.holdTicks > 0 ? 'held' : 'open') : 'none';
    const { isLeftToBots } = this;
    if (pauseStage === this.#pauseStage && isLeftToBots === this.#wasLeftToBots) return;
    this.#wasLeftToBots = isLeftToBots;
    this.#pauseStage = pauseStage;
    this.#events.changed();
  }

  #finish(result: Result): void {
    const hasWinnerGone = result.winner !== undefined && this.#attendance.isGone(result.winner);
    if (hasWinnerGone || this.#attendance.isVoid) {
      this.#events.abandoned();
      return;
    }
    this.#attendance.close();
    this.#ending = beginEnding(result, this.#services.clock, this.#events.expired);
    this.record.store(result, this.#events.changed);
    this.#events.decided(result.winner);
  }
}
