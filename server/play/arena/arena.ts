import type { Clock } from '../../clock.ts';
import {
  type ArenaGame,
  type ArenaWire,
  type Bot,
  botInputs,
  type Seat,
  type SeatInput,
  type Viewer,
} from '../../games/kit/arena-game.ts';
import type { CloseReason } from '../../games/kit/protocol/close-codes.ts';
import { TICKS_PER_FRAME } from '../../games/kit/protocol/envelope.ts';
import { Connection } from './connection.ts';
import { keepAlive } from './heartbeat.ts';
import { closeSocket, type Socket } from './socket.ts';
import type { Ticker, Ticking } from './ticker.ts';

/** What an arena tells its owner. Nothing follows `finished`, `failed` or the owner's `close`. */
interface ArenaEvents<State, Result> {
  /** The last frame has gone out and every socket is closed. */
  finished(result: Result): void;
  /** The rules, the wire or `ticked` threw, and the arena is closed. Also if `finished` throws. */
  failed(error: unknown): void;
  /** A seat that had no socket now has one. Replacing a socket is neither this nor a drop. */
  connected?(seat: Seat): void;
  dropped?(seat: Seat): void;
  /** After every step, so keep it cheap. */
  ticked?(state: State): void;
}

interface ArenaOptions<State, Input, View, Result> {
  game: Omit<ArenaGame<never, State, Input, View, Result>, 'start'>;
  wire: ArenaWire<Input, View>;
  /** Fresh from the game's `start`, or read back from storage. */
  state: State;
  /** The seats that need no socket, and who plays each. */
  bots?: ReadonlyMap<Seat, Bot<View, Input>>;
  /** Stands still until a seat connects or is given up, so that a slow page misses nothing. */
  waitsForPlayer?: boolean;
  ticker: Ticker;
  clock: Clock;
  events: ArenaEvents<State, Result>;
}

/** Runs one game from the moment it is made: inputs in from sockets, steps at a fixed rate, views out. */
export class Arena<State, Input, View, Result> {
  /** The owner may change it between turns, to pause or forfeit. The next step acts on that. */
  readonly state: State;
  readonly #options: ArenaOptions<State, Input, View, Result>;
  readonly #connections = new Set<Connection<Input, View>>();
  readonly #ticking: Ticking = {
    takeTurn: () => this.#takeTurn(),
    fail: (error) => this.#fail(error),
  };
  readonly #viewFor = (viewer: Viewer): View => this.#options.game.viewFor(this.state, viewer);
  #ticks = 0;
  #hasBegun = false;
  #closedFor: CloseReason | undefined;

  constructor(options: ArenaOptions<State, Input, View, Result>) {
    this.state = options.state;
    this.#options = options;
    if (!options.waitsForPlayer) this.#begin();
  }

  /** Takes charge of a socket. A seat's newest socket replaces its old one. */
  connect(viewer: Viewer, socket: Socket): void {
    if (this.#closedFor) {
      closeSocket(socket, this.#closedFor);
      return;
    }
    const { wire, clock, events } = this.#options;
    const replaced = viewer !== 'onlooker' && this.#release(viewer, 'replaced');
    const connection = new Connection(viewer, socket, wire, () => {
      if (this.#connections.delete(connection) && viewer !== 'onlooker') events.dropped?.(viewer);
    });
    this.#connections.add(connection);
    keepAlive(socket, clock);
    if (viewer === 'onlooker' || replaced) return;
    this.#begin();
    events.connected?.(viewer);
  }

  /** Closes the socket of a player who has given up their seat. That is not a drop. */
  disconnect(seat: Seat): void {
    this.#release(seat, 'over');
    this.#begin();
  }

  /** Stops the arena and closes its sockets, with no result. */
  close(reason: CloseReason = 'over'): void {
    this.#closedFor ??= reason;
    this.#options.ticker.remove(this.#ticking);
    const connections = [...this.#connections];
    this.#connections.clear();
    for (const connection of connections) connection.close(reason);
  }

  #begin(): void {
    if (!this.#hasBegun && !this.#closedFor) this.#options.ticker.add(this.#ticking);
    this.#hasBegun = true;
  }

  /** Says whether the seat had a socket. */
  #release(seat: Seat, reason: CloseReason): boolean {
    const connection = [...this.#connections].find(({ viewer }) => viewer === seat);
    if (!connection) return false;
    this.#connections.delete(connection);
    connection.close(reason);
    return true;
  }

  #takeTurn(): void {
    let result: Result | undefined;
    for (let step = 0; step < TICKS_PER_FRAME && result === undefined && !this.#closedFor; step++) {
      result = this.#step();
    }
    this.#sendFrames();
    if (result === undefined || this.#closedFor) return;
    this.close();
    this.#options.events.finished(result);
  }

  #step(): Result | undefined {
    const { game, events } = this.#options;
    game.step(this.state, this.#takeInputs());
    this.#ticks += 1;
    events.ticked?.(this.state);
    return game.result(this.state);
  }

  #takeInputs(): SeatInput<Input>[] {
    const { bots } = this.#options;
    const taken = bots?.size ? botInputs(bots, this.#viewFor) : [];
    for (const { viewer, inputs } of this.#connections) {
      if (viewer !== 'onlooker') inputs.take((input) => taken.push({ seat: viewer, input }));
    }
    return taken;
  }

  #sendFrames(): void {
    const look = this.#options.game.viewsOf?.(this.state) ?? this.#viewFor;
    for (const connection of this.#connections) connection.offerFrame(this.#ticks, look);
  }

  #fail(error: unknown): void {
    this.close('failed');
    this.#options.events.failed(error);
  }
}
