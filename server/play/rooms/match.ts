import { randomInt, randomUUID } from 'node:crypto';
import type { Clock } from '../../clock.ts';
import type { Seat, Viewer } from '../../games/kit/arena-game.ts';
import { MAX_SEED } from '../../games/kit/random.ts';
import { lightsOut } from '../../games/lights-out/game.ts';
import type { Input } from '../../games/lights-out/input.ts';
import { reportFor } from '../../games/lights-out/listing.ts';
import { forfeit, pause, releasePause, resume } from '../../games/lights-out/match.ts';
import type { Result } from '../../games/lights-out/result.ts';
import type { Setup, State } from '../../games/lights-out/state.ts';
import type { View } from '../../games/lights-out/view.ts';
import { lightsOutWire } from '../../games/lights-out/wire.ts';
import { Arena } from '../arena/arena.ts';
import type { Socket } from '../arena/socket.ts';
import type { Ticker } from '../arena/ticker.ts';
import type { Log } from '../log.ts';
import { Refusal } from '../refusal.ts';
import type { Results } from '../results.ts';
import { Deadlines } from './deadlines.ts';
import { DROP_GRACE_MS, SCOREBOARD_MS } from './limits.ts';
import type { Member, Seated } from './members.ts';

export type MatchSettings = Omit<Setup, 'seats'>;

export interface MatchServices {
  clock: Clock;
  ticker: Ticker;
  results: Pick<Results, 'record'>;
  log: Log;
}

interface MatchEvents {
  changed(): void;
  decided(winner: Member | undefined): void;
  /** The scoreboard has had its time. */
  expired(): void;
  failed(): void;
}

/** One match, from its countdown to the end of its scoreboard. */
export class Match {
  readonly id = randomUUID();
  /** Everyone who started, whether or not they are still in the room. */
  readonly players: readonly Seated[];
  readonly #services: MatchServices;
  readonly #events: MatchEvents;
  readonly #arena: Arena<State, Input, View, Result>;
  readonly #grace: Deadlines<Seat>;
  readonly #quitters = new Set<Member>();
  /** Those whose menu is open while play goes on. */
  readonly #inMenu = new Set<Member>();
  #anyoneMayResume = false;
  #ending: { result: Result; expiresAtMs: number; cancel(): void } | undefined;

  constructor(
    players: readonly Seated[],
    settings: MatchSettings,
    services: MatchServices,
    events: MatchEvents,
  ) {
    const seats = players.map(({ seat }) => seat);
    this.players = players;
    this.#services = services;
    this.#events = events;
    this.#grace = new Deadlines(services.clock, DROP_GRACE_MS, (seat) => {
      const player = this.playerIn(seat);
      if (player) this.quit(player);
    });
    for (const seat of seats) this.#grace.restart(seat);
    this.#arena = new Arena({
      game: lightsOut,
      wire: lightsOutWire,
      state: lightsOut.start({ seats, ...settings }, randomInt(MAX_SEED)),
      ticker: services.ticker,
      clock: services.clock,
      events: {
        connected: (seat) => this.#grace.cancel(seat),
        dropped: (seat) => {
          this.#grace.restart(seat);
          releasePause(this.#arena.state, seat);
        },
        ticked: (state) => this.#followPause(state),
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

  get result(): Result | undefined {
    return this.#ending?.result;
  }

  get scoreboardMsLeft(): number {
    return this.#ending ? this.#ending.expiresAtMs - this.#services.clock.monotonic() : 0;
  }

  playerIn(seat: Seat | undefined): Seated | undefined {
    return this.players.find((player) => player.seat === seat);
  }

  viewerOf(member: Member): Viewer {
    const player = this.players.find((candidate) => candidate === member);
    return player && !this.hasQuit(player) ? player.seat : 'onlooker';
  }

  hasQuit(member: Member): boolean {
    return this.#quitters.has(member);
  }

  isInMenu(member: Member): boolean {
    return this.#inMenu.has(member);
  }

  connect(member: Member, socket: Socket): void {
    this.#arena.connect(this.viewerOf(member), socket);
  }

  /** Pauses if the member may, and otherwise opens their menu over the play. */
  openMenu(member: Member): void {
    if (this.state.pause) return;
    const viewer = this.viewerOf(member);
    if (viewer === 'onlooker' || !pause(this.#arena.state, viewer)) this.#inMenu.add(member);
    this.#events.changed();
  }

  closeMenu(member: Member): void {
    const viewer = this.viewerOf(member);
    if (this.state.pause && (viewer === 'onlooker' || !resume(this.#arena.state, viewer))) {
      throw new Refusal('forbidden', 'For now, only the player who paused can resume.');
    }
    this.#inMenu.delete(member);
    this.#events.changed();
  }

  /** A player still standing loses. The match goes on without them. */
  quit(member: Member): void {
    const viewer = this.viewerOf(member);
    if (viewer === 'onlooker' || this.result) return;
    this.#quitters.add(member);
    this.#grace.cancel(viewer);
    this.#arena.disconnect(viewer);
    forfeit(this.#arena.state, viewer);
    this.#events.changed();
  }

  close(): void {
    this.#arena.close();
    this.#grace.cancelAll();
    this.#ending?.cancel();
  }

  #followPause(state: State): void {
    const anyoneMayResume = state.pause?.holdTicks === 0;
    if (anyoneMayResume === this.#anyoneMayResume) return;
    this.#anyoneMayResume = anyoneMayResume;
    this.#events.changed();
  }

  #finish(result: Result): void {
    const { clock } = this.#services;
    this.#grace.cancelAll();
    this.#ending = {
      result,
      expiresAtMs: clock.monotonic() + SCOREBOARD_MS,
      cancel: clock.after(SCOREBOARD_MS, this.#events.expired),
    };
    for (const player of this.players) this.#record(player, result);
    this.#events.decided(this.playerIn(result.winner));
  }

  /** A result that cannot be stored costs nobody else theirs, nor the room its scoreboard. */
  #record({ playerId, seat }: Seated, result: Result): void {
    try {
      const report = reportFor(result, seat);
      const key = `${this.id}:${seat}`;
      this.#services.results.record({ key, game: 'lights-out', playerId, report });
    } catch (error) {
      this.#services.log.error(error, 'A Lights Out result could not be stored');
    }
  }
}
