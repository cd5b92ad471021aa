import type { Socket as Tcp } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Clock } from '../platform/clock.ts';
import type { Log } from '../platform/log.ts';
import { Refusal } from '../platform/refusal.ts';
import { acceptSocket, closeServer, MAX_MESSAGE_BYTES } from '../platform/sockets.ts';
import type { FromHost, Reply, TickTiming, ToHost } from './link.ts';
import type { ArenaContext, ArenaContract, ArenaModule, HostedArena } from './module.ts';
import { TICKS_PER_SECOND } from './protocol/arena-game.ts';
import { ASK_PORTAL, type CloseReason } from './protocol/messages.ts';
import { closeSocket } from './socket.ts';
import { type Nap, Ticker } from './ticker.ts';

export const RESEND_RESULT_MS = 5000;
/** Time for a page to open its next socket before this one closes, so that its seat is never empty. */
export const RECALL_GRACE_MS = 3000;

export interface HostOptions {
  /** By game. A game's module must be here by the time that one of its arenas is opened. */
  modules: ReadonlyMap<string, ArenaModule>;
  clock: Clock;
  log: Log;
  /** Without it, the host waits for its ticks on the clock's timers. */
  nap?: Nap | undefined;
  send(message: FromHost): void;
}

type Message<Type> = Extract<ToHost, { type: Type }>;

/** The far end of a link: runs arenas on one ticker, serves their sockets, and answers the portal. */
export class ArenaHost {
  readonly #options: HostOptions;
  readonly #ticker: Ticker;
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  /** `hosted` is missing while the game is still opening it. */
  readonly #arenas = new Map<string, { game: string; hosted?: HostedArena<ArenaContract> }>();
  readonly #sockets = new Map<string, WebSocket>();
  /** Each result, until it has been acknowledged and its arena has closed. */
  readonly #results = new Map<string, { result: unknown; cancelResend?: () => void }>();
  readonly #timings: TickTiming[] = [];
  #ticks = 0;

  constructor(options: HostOptions) {
    this.#options = options;
    this.#ticker = new Ticker(
      options.clock,
      {
        ticked: (lateMs, tookMs) => {
          this.#timings.push([lateMs, tookMs]);
          this.#ticks += 1;
          if (this.#ticks % TICKS_PER_SECOND === 0) this.#reportLoad();
        },
        resized: () => this.#reportLoad(),
      },
      options.nap,
    );
  }

  get size(): number {
    return this.#arenas.size;
  }

  get sockets(): string[] {
    return [...this.#sockets.keys()];
  }

  get hasResultsOwed(): boolean {
    return [...this.#results.values()].some(({ cancelResend }) => cancelResend);
  }

  has(arena: string): boolean {
    return this.#arenas.has(arena);
  }

  receive(message: ToHost, tcp?: Tcp): void {
    switch (message.type) {
      case 'open':
        this.#open(message);
        break;
      case 'command':
        this.#options.send({ type: 'reply', request: message.request, reply: this.#run(message) });
        break;
      case 'close':
        this.#close(message.arena, message.reason);
        break;
      case 'acknowledge':
        this.#acknowledge(message.arena);
        break;
      case 'sync':
        this.#sync(new Set(message.arenas));
        break;
      case 'connect':
        // A child is handed its connections one at a time, and the next may be waiting.
        this.#ticker.stayAwake();
        this.#connect(message, tcp);
        break;
      case 'disconnect':
        this.#sockets.get(message.socket)?.close(message.code, message.reason);
    }
  }

  /** Stops or restarts time in every arena. */
  hold(isHeld: boolean): void {
    this.#ticker.isHeld = isHeld;
  }

  /** Has every page ask the portal where it belongs. One that gets no answer plays on. */
  referToPortal(): void {
    for (const socket of this.#sockets.values()) socket.send(ASK_PORTAL);
  }

  /** Has one page ask the portal for a new socket, and closes this one whatever the answer. */
  recall(id: string): void {
    const socket = this.#sockets.get(id);
    if (!socket) return;
    socket.send(ASK_PORTAL);
    const cancel = this.#options.clock.after(RECALL_GRACE_MS, () =>
      closeSocket(socket, 'stopping'),
    );
    socket.once('close', cancel);
  }

  /** Each sends its last checkpoint, so that it can be opened again elsewhere. */
  closeAll(): void {
    for (const arena of this.#arenas.keys()) this.#close(arena, 'stopping');
  }

  /** Closes every arena, and resolves once their sockets have closed too. */
  async stop(): Promise<void> {
    this.closeAll();
    for (const arena of this.#results.keys()) this.#acknowledge(arena);
    await closeServer(this.#server);
  }

  #open({ arena, game, setup }: Message<'open'>): void {
    this.#arenas.set(arena, { game });
    try {
      const module = this.#options.modules.get(game);
      if (!module) throw new Error('The game has no arena module');
      const hosted = module.openArena(setup, this.#contextOf(arena));
      if (this.#arenas.has(arena)) this.#arenas.set(arena, { game, hosted });
      else hosted.close('over');
    } catch (error) {
      this.#fail(arena, error);
    }
  }

  #contextOf(arena: string): ArenaContext<ArenaContract> {
    const { clock, send } = this.#options;
    return {
      clock,
      ticker: this.#ticker,
      sendStatus: (status) => send({ type: 'status', arena, status }),
      sendCheckpoint: (checkpoint, durability) =>
        send({ type: 'checkpoint', arena, checkpoint, durability }),
      sendResult: (result) => this.#sendResult(arena, result),
      close: (reason) => this.#close(arena, reason),
      fail: (error) => this.#fail(arena, error),
    };
  }

  #sendResult(arena: string, result: unknown): void {
    const { clock, send } = this.#options;
    this.#results.get(arena)?.cancelResend?.();
    send({ type: 'result', arena, result });
    const cancelResend = clock.after(RESEND_RESULT_MS, () => this.#sendResult(arena, result));
    this.#results.set(arena, { result, cancelResend });
  }

  #acknowledge(arena: string): void {
    const sent = this.#results.get(arena);
    sent?.cancelResend?.();
    if (sent && this.#arenas.has(arena)) this.#results.set(arena, { result: sent.result });
    else this.#results.delete(arena);
  }

  #sync(wanted: ReadonlySet<string>): void {
    // Whoever plays in an unwanted arena is sent back to the portal, which knows where they belong.
    for (const arena of this.#arenas.keys()) if (!wanted.has(arena)) this.#close(arena, 'stopping');
    for (const arena of wanted) {
      const hosted = this.#arenas.get(arena)?.hosted;
      try {
        hosted?.report();
      } catch (error) {
        this.#fail(arena, error);
      }
      const sent = this.#results.get(arena);
      if (sent) this.#sendResult(arena, sent.result);
      if (!hosted) this.#options.send({ type: 'closed', arena, reason: 'lost' });
    }
  }

  #run({ arena, name, argument }: Message<'command'>): Reply {
    const commands = this.#arenas.get(arena)?.hosted?.commands;
    if (!commands) return { outcome: 'closed' };
    try {
      const command = commands[name];
      if (!command) throw new Error(`There is no command named ${name}`);
      // The portal's handle has checked the argument against the same contract.
      return { outcome: 'done', value: command(argument as never) };
    } catch (error) {
      if (error instanceof Refusal) {
        return { outcome: 'refused', kind: error.kind, message: error.message };
      }
      this.#fail(arena, error);
      return { outcome: 'closed' };
    }
  }

  #close(arena: string, reason: CloseReason): void {
    const { send, log } = this.#options;
    const entry = this.#arenas.get(arena);
    if (!entry) return;
    this.#arenas.delete(arena);
    const sent = this.#results.get(arena);
    // Once the portal has heard `closed`, a result that it missed would count for nothing.
    if (sent?.cancelResend) this.#sendResult(arena, sent.result);
    else this.#results.delete(arena);
    try {
      const checkpoint = entry.hosted?.close(reason);
      if (checkpoint !== undefined && reason !== 'failed') {
        send({ type: 'checkpoint', arena, checkpoint, durability: 'durable' });
      }
    } catch (error) {
      log.error(error, `An arena of ${entry.game} failed as it closed`);
    }
    send({ type: 'closed', arena, reason });
  }

  #fail(arena: string, error: unknown): void {
    const game = this.#arenas.get(arena)?.game ?? 'a game';
    this.#options.log.error(error, `An arena of ${game} failed`);
    this.#close(arena, 'failed');
  }

  #connect({ arena, socket: id, viewer, handshake }: Message<'connect'>, tcp?: Tcp): void {
    const { send } = this.#options;
    const hosted = this.#arenas.get(arena)?.hosted;
    const gone = (): void => {
      this.#sockets.delete(id);
      send({ type: 'disconnected', socket: id });
    };
    // The arena closed while this was on its way. The page tries again, and the portal tells it why.
    if (!tcp || tcp.destroyed || !hosted) {
      tcp?.destroy();
      gone();
      return;
    }
    tcp.once('close', gone);
    acceptSocket(this.#server, tcp, handshake, this.#options, (socket) => {
      this.#sockets.set(id, socket);
      try {
        hosted.connect(viewer, socket);
      } catch (error) {
        socket.terminate();
        this.#fail(arena, error);
      }
    });
  }

  #reportLoad(): void {
    this.#options.send({ type: 'load', arenas: this.#ticker.size, ticks: this.#timings.splice(0) });
  }
}
