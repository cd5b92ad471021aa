import type { Clock } from '../platform/clock.ts';
import type { Log } from '../platform/log.ts';
import type { Metrics } from '../platform/metrics.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Upgrade } from '../platform/sockets.ts';
import { ArenaClosed, type ArenaEnd, type ArenaHandle, type ArenaListener } from './handle.ts';
import type { FromHost, Link, OpenLink, Reply } from './link.ts';
import type { ArenaContract } from './module.ts';
import type { Viewer } from './protocol/arena-game.ts';

/** The wait before each restart in a row. The last repeats. */
export const RESTART_DELAYS_MS = [0, 500, 1000, 2000, 5000, 15_000];
/** A host that lasted this long was healthy, so its restart is the first of a new row. */
export const HEALTHY_MS = 60_000;

export interface ArenasOptions {
  openLink: OpenLink;
  hostCount: number;
  clock: Clock;
  log: Log;
  metrics: Pick<Metrics, 'ticked' | 'arenaCpuUsed' | 'countArenaMemory'>;
}

/** The portal's side of the runtime: opens each arena on the least loaded host, and replaces hosts. */
export class Arenas {
  readonly #options: ArenasOptions;
  readonly #hosts = new Set<RemoteHost>();
  readonly #restarts = new Set<() => void>();
  #stopped: Promise<unknown> | undefined;

  constructor(options: ArenasOptions) {
    this.#options = options;
    options.metrics.countArenaMemory((figure) => this.total(figure));
    for (let count = 0; count < options.hostCount; count++) this.#startHost(0);
  }

  /** The sum over all hosts. */
  total(figure: 'ticking' | 'residentBytes' | 'heapBytes'): number {
    return [...this.#hosts].reduce((sum, host) => sum + host[figure], 0);
  }

  /** Opens an arena from `server/games/<game>/arena.ts`. Refuses while no host is running. */
  open<Contract extends ArenaContract>(
    game: string,
    setup: Contract['setup'],
    listener: ArenaListener<Contract>,
  ): ArenaHandle<Contract> {
    const [host] = [...this.#hosts].sort((a, b) => a.load - b.load);
    if (!host || this.#stopped) {
      throw new Refusal('unavailable', 'The games are restarting. Try again in a moment.');
    }
    return host.open(game, setup, listener);
  }

  /** Resolves once every arena has closed and its listener has heard. Calling it again does no harm. */
  async stop(): Promise<void> {
    for (const cancel of this.#restarts) cancel();
    this.#stopped ??= Promise.all([...this.#hosts].map((host) => host.stop()));
    await this.#stopped;
  }

  #startHost(restartsInARow: number): void {
    const { clock, log } = this.#options;
    const startedAtMs = clock.monotonic();
    const host = new RemoteHost(this.#options, (cause) => {
      this.#hosts.delete(host);
      log.error(new Error(cause), 'An arena process was lost, and will be started again');
      const restarts = clock.monotonic() - startedAtMs < HEALTHY_MS ? restartsInARow : 0;
      const delayMs = RESTART_DELAYS_MS[Math.min(restarts, RESTART_DELAYS_MS.length - 1)] ?? 0;
      const cancel = clock.after(delayMs, () => {
        this.#restarts.delete(cancel);
        this.#startHost(restarts + 1);
      });
      this.#restarts.add(cancel);
    });
    this.#hosts.add(host);
  }
}

interface OpenArena {
  game: string;
  listener: ArenaListener<ArenaContract>;
  hasResult: boolean;
  closed(): void;
}

/** What the portal knows of one host: the arenas, commands and sockets that it has sent there. */
class RemoteHost {
  /** As last reported. */
  ticking = 0;
  residentBytes = 0;
  heapBytes = 0;
  readonly #options: ArenasOptions;
  readonly #link: Link;
  readonly #arenas = new Map<number, OpenArena>();
  readonly #requests = new Map<number, (reply: Reply) => void>();
  readonly #sockets = new Map<number, Upgrade>();
  #lastNumber = 0;

  constructor(options: ArenasOptions, lost: (cause: string) => void) {
    this.#options = options;
    this.#link = options.openLink({
      received: (message) => this.#receive(message),
      lost: (cause) => {
        lost(cause);
        this.#forgetAll();
      },
    });
  }

  get load(): number {
    return this.#arenas.size;
  }

  open<Contract extends ArenaContract>(
    game: string,
    setup: Contract['setup'],
    listener: ArenaListener<Contract>,
  ): ArenaHandle<Contract> {
    const arena = ++this.#lastNumber;
    this.#link.send({ type: 'open', arena, game, setup });
    const whenClosed = new Promise<void>((closed) => {
      this.#arenas.set(arena, { game, listener, hasResult: false, closed });
    });
    return {
      command: (name, ...[argument]) => this.#command(arena, name, argument),
      connect: (viewer, upgrade) => this.#connect(arena, viewer, upgrade),
      close: (reason) => {
        if (this.#arenas.has(arena)) this.#link.send({ type: 'close', arena, reason });
        return whenClosed;
      },
    };
  }

  async stop(): Promise<void> {
    await this.#link.stop();
    this.#forgetAll();
  }

  async #command<Value>(arena: number, name: string, argument: unknown): Promise<Value> {
    if (!this.#arenas.has(arena)) throw new ArenaClosed();
    const request = ++this.#lastNumber;
    this.#link.send({ type: 'command', arena, request, name, argument });
    const reply = await new Promise<Reply>((resolve) => this.#requests.set(request, resolve));
    if (reply.outcome === 'closed') throw new ArenaClosed();
    if (reply.outcome === 'refused') throw new Refusal(reply.kind, reply.message);
    // The game's arena module is checked against the same contract as its handle.
    return reply.value as Value;
  }

  #connect(arena: number, viewer: Viewer, upgrade: Upgrade): void {
    const socket = ++this.#lastNumber;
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
    const { metrics } = this.#options;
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
        this.#requests.get(message.request)?.(message.reply);
        this.#requests.delete(message.request);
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

  #takeResult(arena: number, result: unknown): void {
    this.#tell(arena, (open) => {
      if (!open.hasResult) open.listener.result?.(result);
      open.hasResult = true;
    });
    if (this.#arenas.get(arena)?.hasResult ?? true) this.#link.send({ type: 'acknowledge', arena });
  }

  #forgetArena(arena: number, end: ArenaEnd): void {
    this.#tell(arena, ({ listener, closed }) => {
      this.#arenas.delete(arena);
      closed();
      listener.closed(end);
    });
  }

  #forgetAll(): void {
    for (const arena of this.#arenas.keys()) this.#forgetArena(arena, 'lost');
    for (const answer of this.#requests.values()) answer({ outcome: 'closed' });
    for (const upgrade of this.#sockets.values()) upgrade.closed();
    this.#requests.clear();
    this.#sockets.clear();
  }

  /** A message has no request to fail, so a fault in its handling must not end the portal. */
  #tell(arena: number, tell: (open: OpenArena) => void): void {
    const open = this.#arenas.get(arena);
    if (!open) return;
    try {
      tell(open);
    } catch (error) {
      this.#options.log.error(error, `A message from an arena of ${open.game} was not handled`);
    }
  }
}
