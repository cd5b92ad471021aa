import { randomUUID } from 'node:crypto';
import type { Clock } from '../platform/clock.ts';
import type { Log } from '../platform/log.ts';
import type { Metrics } from '../platform/metrics.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Upgrade } from '../platform/sockets.ts';
import {
  ArenaClosed,
  type ArenaEnd,
  type ArenaHandle,
  type ArenaListener,
  ArenaUnreachable,
} from './handle.ts';
import type { FromHost, Link, NodeEvents, Reply } from './link.ts';
import type { ArenaContract } from './module.ts';
import type { Viewer } from './protocol/arena-game.ts';
import type { CloseReason } from './protocol/messages.ts';

/** How long a request waits for a node. A child that is stuck is killed, which answers for it. */
export const NODE_ANSWER_MS = 5000;

export interface HostServices {
  clock: Clock;
  log: Log;
  metrics: Pick<Metrics, 'ticked' | 'arenaCpuUsed'>;
}

interface HostSetup {
  /** Missing for a child process. */
  node: string | undefined;
  openLink(events: NodeEvents): Link;
  /** Heard before its arenas' listeners are told. */
  lost(cause: string): void;
  becameAvailable(): void;
  /** An arena is no longer this host's. Not heard for one that is left to the next portal. */
  released(arena: string): void;
}

interface OpenArena {
  game: string;
  listener: ArenaListener<ArenaContract>;
  hasResult: boolean;
  /** Set once the host has been told to close it. */
  closingFor?: CloseReason;
  closed(): void;
}

/** What the portal knows of one host: the arenas, commands and sockets that it has sent there. */
export class RemoteHost {
  readonly node: string | undefined;
  /** Whether it can be given arenas. */
  isAvailable: boolean;
  /** As last reported. */
  ticking = 0;
  residentBytes = 0;
  heapBytes = 0;
  readonly #setup: HostSetup;
  readonly #services: HostServices;
  readonly #link: Link;
  readonly #arenas = new Map<string, OpenArena>();
  readonly #requests = new Map<string, (reply: Reply | undefined) => void>();
  readonly #sockets = new Map<string, Upgrade>();
  /** The portal is stopping, and leaves this node's arenas to the next. */
  #isLeaving = false;

  constructor(setup: HostSetup, services: HostServices) {
    this.node = setup.node;
    this.isAvailable = setup.node === undefined;
    this.#setup = setup;
    this.#services = services;
    this.#link = setup.openLink({
      received: (message) => this.#receive(message),
      available: (isAvailable) => {
        this.isAvailable = isAvailable;
        if (isAvailable) setup.becameAvailable();
      },
      reached: () => this.#sync(),
      lost: (cause) => {
        setup.lost(cause);
        this.#forgetAll();
      },
    });
  }

  get load(): number {
    return this.#arenas.size;
  }

  open<Contract extends ArenaContract>(
    arena: string,
    game: string,
    setup: Contract['setup'],
    listener: ArenaListener<Contract>,
  ): ArenaHandle<Contract> {
    this.#link.send({ type: 'open', arena, game, setup });
    return this.hold(arena, game, listener);
  }

  /** For an arena that the host has been told to open, by this portal or an earlier one. */
  hold<Contract extends ArenaContract>(
    arena: string,
    game: string,
    listener: ArenaListener<Contract>,
  ): ArenaHandle<Contract> {
    const whenClosed = new Promise<void>((closed) => {
      this.#arenas.set(arena, { game, listener, hasResult: false, closed });
    });
    return {
      command: (name, ...[argument]) => this.#command(arena, name, argument),
      connect: (viewer, upgrade) => this.#connect(arena, viewer, upgrade),
      close: (reason) => this.#close(arena, reason, whenClosed),
    };
  }

  async stop(): Promise<void> {
    await this.#link.stop();
    this.#isLeaving = this.node !== undefined;
    this.#forgetAll();
  }

  #sync(): void {
    if (this.#isLeaving) return;
    this.#link.send({ type: 'sync', arenas: [...this.#arenas.keys()] });
    // The first `close` may be among what was lost, and the arena would then play on for nobody.
    for (const [arena, { closingFor }] of this.#arenas) {
      if (closingFor) this.#link.send({ type: 'close', arena, reason: closingFor });
    }
  }

  async #command<Value>(arena: string, name: string, argument: unknown): Promise<Value> {
    if (!this.#arenas.has(arena)) throw new ArenaClosed();
    const request = randomUUID();
    this.#link.send({ type: 'command', arena, request, name, argument });
    const cancel = this.#unlessNodeAnswers(() => this.#answer(request, undefined));
    const reply = await new Promise<Reply | undefined>((resolve) =>
      this.#requests.set(request, resolve),
    );
    cancel();
    if (!reply) throw new ArenaUnreachable();
    if (reply.outcome === 'closed') throw new ArenaClosed();
    if (reply.outcome === 'refused') throw new Refusal(reply.kind, reply.message);
    // The game's arena module is checked against the same contract as its handle.
    return reply.value as Value;
  }

  async #close(arena: string, reason: CloseReason, whenClosed: Promise<void>): Promise<void> {
    const open = this.#arenas.get(arena);
    if (!open) return;
    if (reason === 'stopping' && this.node !== undefined) {
      this.#isLeaving = true;
      this.#forgetArena(arena, reason);
      return;
    }
    open.closingFor ??= reason;
    this.#link.send({ type: 'close', arena, reason });
    const cancel = this.#unlessNodeAnswers(() => this.#forgetArena(arena, 'lost'));
    await whenClosed;
    cancel();
  }

  #unlessNodeAnswers(giveUp: () => void): () => void {
    return this.node === undefined ? () => {} : this.#services.clock.after(NODE_ANSWER_MS, giveUp);
  }

  #connect(arena: string, viewer: Viewer, upgrade: Upgrade): void {
    const socket = randomUUID();
    const taken = upgrade.take((code, reason) => {
      if (this.#sockets.has(socket)) this.#link.send({ type: 'disconnect', socket, code, reason });
    });
    if (!taken) return;
    if (!this.#arenas.has(arena)) {
      upgrade.closed();
      return;
    }
    const { tcp, handshake } = taken;
    this.#sockets.set(socket, upgrade);
    this.#link.send({ type: 'connect', arena, socket, viewer, handshake }, tcp);
  }

  #receive(message: FromHost): void {
    const { metrics } = this.#services;
    switch (message.type) {
      case 'status':
        this.#tell(message.arena, ({ listener }) => listener.status?.(message.status));
        break;
      case 'checkpoint':
        this.#tell(message.arena, ({ listener }) =>
          listener.checkpoint?.(message.checkpoint, message.durability),
        );
        break;
      case 'result':
        this.#takeResult(message.arena, message.result);
        break;
      case 'closed':
        this.#forgetArena(message.arena, message.reason);
        break;
      case 'reply':
        this.#answer(message.request, message.reply);
        break;
      case 'disconnected':
        this.#sockets.get(message.socket)?.closed();
        this.#sockets.delete(message.socket);
        break;
      case 'load':
        this.ticking = message.arenas;
        for (const [lateMs, tookMs] of message.ticks) metrics.ticked(lateMs, tookMs);
        break;
      case 'usage':
        this.residentBytes = message.residentBytes;
        this.heapBytes = message.heapBytes;
        metrics.arenaCpuUsed(message.cpuSeconds);
    }
  }

  #answer(request: string, reply: Reply | undefined): void {
    this.#requests.get(request)?.(reply);
    this.#requests.delete(request);
  }

  /** The result of an arena that the portal has given up is acknowledged, and counts for nothing. */
  #takeResult(arena: string, result: unknown): void {
    this.#tell(arena, (open) => {
      if (!open.hasResult) open.listener.result?.(result);
      open.hasResult = true;
    });
    const isTaken = this.#arenas.get(arena)?.hasResult ?? !this.#isLeaving;
    if (isTaken) this.#link.send({ type: 'acknowledge', arena });
  }

  #forgetArena(arena: string, end: ArenaEnd): void {
    this.#tell(arena, ({ listener, closed }) => {
      this.#arenas.delete(arena);
      if (!this.#isLeaving) this.#setup.released(arena);
      closed();
      listener.closed(end);
    });
  }

  #forgetAll(): void {
    const end = this.#isLeaving ? 'stopping' : 'lost';
    for (const arena of this.#arenas.keys()) this.#forgetArena(arena, end);
    for (const request of this.#requests.keys()) {
      this.#answer(request, this.#isLeaving ? undefined : { outcome: 'closed' });
    }
    for (const upgrade of this.#sockets.values()) upgrade.closed();
    this.#sockets.clear();
  }

  /** A message has no request to fail, so a fault in its handling must not end the portal. */
  #tell(arena: string, tell: (open: OpenArena) => void): void {
    const open = this.#arenas.get(arena);
    if (!open) return;
    try {
      tell(open);
    } catch (error) {
      this.#services.log.error(error, `A message from an arena of ${open.game} was not handled`);
    }
  }
}
