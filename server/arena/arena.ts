import type { Clock } from '../platform/clock.ts';
import { Connection } from './connection.ts';
import {
  type ArenaGame,
  type ArenaWire,
  type Bot,
  botInputs,
  type Seat,
  type SeatInput,
  type Viewer,
} from './protocol/arena-game.ts';
import { type CloseReason, TICKS_PER_FRAME } from './protocol/messages.ts';
import type { Patience } from './protocol/silence.ts';
import { closeSocket, keepAlive, type SilenceWatcher, type Socket } from './socket.ts';
import type { Ticker, Ticking } from './ticker.ts';

/** What an arena tells its owner. Nothing follows `finished`, `failed` or the owner's `close`. */
interface ArenaEvents<State, Result> {
  /** The last frame has gone out and every socket is closed. */
  finished(result: Result): void;
  /** The rules, the wire or `ticked` threw, and the arena is closed. Also if `finished` throws. */
  failed(error: unknown): void;
  /** A seat has a new socket, or its quiet one has answered. */
  arrived?(seat: Seat): void;
  /** A seat's socket is open, but has been silent beyond the arena's patience. Repeats each beat. */
  quiet?(seat: Seat): void;
  /** A seat's socket has closed. Replacing it is not a drop. */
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
  /** How soon a silent seat is `quiet`. */
  patience: Patience;
  ticker: Ticker;
  clock: Clock;
  events: ArenaEvents<State, Result>;
}

/**
 * Runs one game: inputs in from sockets, steps at a fixed rate, views out. It stands still until a
 * seat connects or is given up, so that a slow page misses nothing.
 */
export class Arena<State, Input, View, Result> {
  /** The owner may change it between turns, to pause or forfeit. The next step acts on that. */
  readonly state: State;
  readonly #options: ArenaOptions<State, Input, View, Result>;
  readonly #connections = new Set<Connection<Input, View>>();
  /** Newer sockets for seats that have one, until they speak. */
  readonly #claims = new Set<Connection<Input, View>>();
  readonly #ticking: Ticking = {
    takeTurn: () => this.#takeTurn(),
    endTurn: () => {
      for (const connection of this.#connections) connection.flush();
    },
    fail: (error) => this.#fail(error),
  };
  readonly #viewFor = (viewer: Viewer): View => this.#options.game.viewFor(this.state, viewer);
  #ticks = 0;
  #hasBegun = false;
  #hasFinished = false;
  #closedFor: CloseReason | undefined;

  constructor(options: ArenaOptions<State, Input, View, Result>) {
    this.state = options.state;
    this.#options = options;
  }

  /**
   * Takes charge of a socket. It replaces a seat's old one as soon as it speaks, and no sooner: a
   * network that comes back can deliver an attempt that its page gave up long ago.
   */
  connect(viewer: Viewer, socket: Socket): void {
    if (this.#closedFor) {
      if (this.#hasFinished) this.#showEnd(viewer, socket);
      closeSocket(socket, this.#closedFor);
      return;
    }
    const { wire, clock, events } = this.#options;
    const connection = new Connection(viewer, socket, wire, () => {
      this.#claims.delete(connection);
      if (this.#connections.delete(connection) && viewer !== 'onlooker') events.dropped?.(viewer);
    });
    keepAlive(socket, clock, this.#watcherOf(connection));
    if (viewer === 'onlooker' || !this.#holderOf(viewer)) {
      this.#admit(connection);
      return;
    }
    const spoke = (): void => {
      if (this.#claims.delete(connection)) this.#admit(connection);
    };
    this.#claims.add(connection);
    socket.on('message', spoke);
    socket.on('pong', spoke);
    socket.ping();
  }

  /** Closes the socket of a player who has given up their seat. That is not a drop. */
  disconnect(seat: Seat): void {
    for (const claim of this.#claims) if (claim.viewer === seat) claim.close('over');
    this.#release(seat, 'over');
    this.begin();
  }

  /** Stops the arena and closes its sockets, with no result. */
  close(reason: CloseReason = 'over'): void {
    this.#closedFor ??= reason;
    this.#options.ticker.remove(this.#ticking);
    const connections = [...this.#connections, ...this.#claims];
    this.#connections.clear();
    for (const connection of connections) connection.close(reason);
  }

  /** Starts the ticks without waiting for a seat. */
  begin(): void {
    if (!this.#hasBegun && !this.#closedFor) this.#options.ticker.add(this.#ticking);
    this.#hasBegun = true;
  }

  #admit(connection: Connection<Input, View>): void {
    const { viewer } = connection;
    if (viewer !== 'onlooker') this.#release(viewer, 'replaced');
    this.#connections.add(connection);
    if (viewer === 'onlooker') return;
    this.begin();
    this.#options.events.arrived?.(viewer);
  }

  /** A page that comes after the last frame gets it too, and so knows an ending from a closure. */
  #showEnd(viewer: Viewer, socket: Socket): void {
    const latecomer = new Connection(viewer, socket, this.#options.wire, () => {});
    latecomer.offerFrame(this.#ticks, this.#viewFor);
    latecomer.flush();
  }

  #watcherOf(connection: Connection<Input, View>): SilenceWatcher | undefined {
    const { patience, events } = this.#options;
    const { viewer } = connection;
    if (viewer === 'onlooker') return undefined;
    // A socket that has been replaced can take a while to close, and speaks for nobody meanwhile.
    return {
      patience,
      quiet: () => this.#connections.has(connection) && events.quiet?.(viewer),
      heard: () => this.#connections.has(connection) && events.arrived?.(viewer),
    };
  }

  #holderOf(seat: Seat): Connection<Input, View> | undefined {
    return [...this.#connections].find(({ viewer }) => viewer === seat);
  }

  #release(seat: Seat, reason: CloseReason): void {
    const connection = this.#holderOf(seat);
    if (!connection) return;
    this.#connections.delete(connection);
    connection.close(reason);
  }

  #takeTurn(): void {
    let result: Result | undefined;
    for (let step = 0; step < TICKS_PER_FRAME && result === undefined && !this.#closedFor; step++) {
      result = this.#step();
    }
    this.#offerFrames();
    if (result === undefined || this.#closedFor) return;
    this.#hasFinished = true;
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

  #offerFrames(): void {
    const look = this.#options.game.viewsOf?.(this.state) ?? this.#viewFor;
    for (const connection of this.#connections) connection.offerFrame(this.#ticks, look);
  }

  #fail(error: unknown): void {
    this.close('failed');
    this.#options.events.failed(error);
  }
}
