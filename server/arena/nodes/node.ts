import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import type { NodeConfig } from '../../platform/config.ts';
import { ArenaHost } from '../host.ts';
import type { FromHost } from '../link.ts';
import type { ArenaModule } from '../module.ts';
import type { Nap } from '../ticker.ts';
import { Gate } from './gate.ts';
import { HEARTBEAT_LIFE_BEATS, writeHeartbeat } from './heartbeat.ts';
import { Inbox } from './inbox.ts';
import { type FromNode, LINK_FORMAT, type NodeState, type ToNode } from './messages.ts';
import { Outbox } from './outbox.ts';
import { type ClusterOptions, connect, KEY_LIFE_MS, KEYS, Outages } from './redis.ts';
import { Signer } from './signer.ts';
import { ticketIn } from './tickets.ts';

/** Docker allows ten seconds for a stop. */
const STOP_LIMIT_BEATS = 8;
const ALONE_AFTER_BEATS = 5;
/** By now a portal that can still reach Redis has opened this node's arenas elsewhere. */
const GIVEN_UP_AFTER_BEATS = 8;

/** After a stall, arenas wait this long for a portal to say which are still this node's. */
const HOLD_BEATS = 3;

const ALONE =
  'No portal is speaking to this node. Either none is running, or its REDIS_URL, ARENA_SECRET or release differs';

export interface NodeOptions extends ClusterOptions, NodeConfig {
  loadModule(game: string): Promise<ArenaModule>;
  nap?: Nap;
}

/** `curfew arena`: a host of arenas that takes its orders from Redis, and its sockets from browsers. */
export class ArenaNode {
  readonly #id = randomUUID();
  readonly #options: NodeOptions;
  readonly #signer: Signer;
  readonly #redis: Redis;
  readonly #outages: Outages;
  readonly #inbox: Inbox<ToNode>;
  readonly #outbox: Outbox<FromNode>;
  readonly #modules = new Map<string, ArenaModule>();
  readonly #host: ArenaHost;
  readonly #gate: Gate;
  #url = '';
  #lastMessage = Promise.resolve();
  #isDrained = false;
  #objection: string | undefined;
  #stopped: Promise<boolean> | undefined;
  #isStopping = false;
  #hasLeft = false;
  #beatsWithoutPortal = 0;
  /** Those of them in which Redis was working. */
  #beatsAlone = 0;
  #beatsToHold = 0;
  #cancelBeat: (() => void) | undefined;

  constructor(options: NodeOptions) {
    const { clock, log } = options;
    const signer = new Signer(options.cluster.secret);
    const redis = connect(options);
    this.#options = options;
    this.#signer = signer;
    this.#redis = redis;
    this.#outages = new Outages(redis, log);
    this.#inbox = new Inbox(signer, options);
    this.#outbox = new Outbox({ redis, signer, key: KEYS.fromNode(this.#id) }, 0, options);
    const send = (message: FromHost): void => this.#send(message);
    this.#host = new ArenaHost({ modules: this.#modules, clock, log, send, nap: options.nap });
    this.#gate = new Gate({
      clock,
      ticketIn: (target) => ticketIn(signer, this.#id, target),
      isOpen: (arena) => this.#host.has(arena),
      isHealthy: () => !this.#isStopping,
      admit: (message, tcp) => {
        this.#outbox.send({ type: 'connected', socket: message.socket }, false);
        this.#host.receive(message, tcp);
      },
    });
  }

  /** Resolves with the address that it listens on. It joins as soon as Redis can be reached. */
  async start(): Promise<string> {
    const { port, host, url } = this.#options;
    const { server } = this.#gate;
    await once(server.listen(port, host), 'listening');
    const bound = server.address() as AddressInfo;
    const name = bound.family === 'IPv6' ? `[${bound.address}]` : bound.address;
    const origin = `http://${name}:${bound.port}`;
    this.#url = url ?? `${origin}/`;
    this.#inbox.subscribe(KEYS.toNode(this.#id), {
      heard: () => {
        this.#beatsWithoutPortal = 0;
        this.#beatsAlone = 0;
      },
      gap: () => this.#inTurn(() => this.#outbox.send({ type: 'missed' })),
      received: (message, portal) => this.#inTurn(() => this.#handle(message, portal)),
    });
    this.#redis.on('ready', () => void this.#sendHeartbeat());
    this.#beat();
    return origin;
  }

  /** Drains and leaves. Resolves with whether Redis took all that the node had to say. */
  stop(): Promise<boolean> {
    this.#stopped ??= this.#leave();
    return this.#stopped;
  }

  get #state(): NodeState {
    if (this.#isStopping) return 'stopping';
    if (this.#objection !== undefined) return 'refused';
    return this.#isDrained ? 'drained' : 'serving';
  }

  /** One at a time, so that nothing overtakes an arena whose module is still loading. */
  #inTurn(task: () => void | Promise<void>): void {
    this.#lastMessage = this.#lastMessage.then(task).catch((error) => {
      this.#options.log.error(error, 'A message from the portal was not handled');
    });
  }

  async #handle(message: ToNode, portal: string): Promise<void> {
    const host = this.#host;
    switch (message.type) {
      case 'open':
        if (!this.#modules.has(message.game)) await this.#load(message.game);
        host.receive(message);
        this.#gate.opened(message.arena);
        break;
      case 'command':
        // Whoever gave it has been told that it failed, and may have done something else instead.
        if (this.#options.clock.monotonic() <= message.deadlineMs) host.receive(message);
        break;
      case 'sync':
        this.#noteObjection(message.objection);
        this.#outbox.send({ type: 'synced', portal, state: this.#state, sockets: host.sockets });
        host.receive(message);
        this.#holdFor(0);
        break;
      case 'drain':
        this.#isDrained = message.isDrained;
        this.#outbox.send({ type: 'state', state: this.#state });
        break;
      case 'recall':
        host.recall(message.socket);
        break;
      case 'disconnect':
        this.#gate.withdraw(message.socket);
        host.receive(message);
        break;
      default:
        host.receive(message);
    }
    if (this.#state !== 'serving') host.closeAll();
  }

  async #load(game: string): Promise<void> {
    try {
      this.#modules.set(game, await this.#options.loadModule(game));
    } catch (error) {
      this.#options.log.error(error, `The arena module of ${game} could not be loaded`);
    }
  }

  #noteObjection(objection: string | undefined): void {
    if (objection !== undefined && objection !== this.#objection) {
      this.#options.log.warn(`The portal gives this node no arenas. ${objection}`);
    }
    this.#objection = objection;
  }

  #send(message: FromHost): void {
    if (message.type === 'closed') this.#gate.closed(message.arena);
    this.#outbox.send(message, isAwaited(message));
  }

  #holdFor(beats: number): void {
    this.#beatsToHold = beats;
    this.#host.hold(beats > 0);
  }

  #beat(lastAtMs = this.#options.clock.monotonic()): void {
    const { clock, beatMs, log } = this.#options;
    const nowMs = clock.monotonic();
    this.#cancelBeat = clock.after(beatMs, () => this.#beat(nowMs));
    // Its arenas may have been opened elsewhere, and whatever was played here would be undone.
    if (nowMs - lastAtMs > HEARTBEAT_LIFE_BEATS * beatMs) {
      this.#holdFor(HOLD_BEATS);
      this.#outbox.send({ type: 'missed' });
    } else if (this.#beatsToHold > 0) this.#holdFor(this.#beatsToHold - 1);
    this.#beatsAlone = this.#outages.problem === undefined ? this.#beatsAlone + 1 : 0;
    if (this.#beatsAlone === ALONE_AFTER_BEATS) log.warn(ALONE);
    // It cannot tell whether the portal is away or has given it up. Pages can ask, ever less often.
    const spans = ++this.#beatsWithoutPortal / GIVEN_UP_AFTER_BEATS;
    if (spans >= 1 && Number.isInteger(Math.log2(spans))) this.#host.referToPortal();
    void this.#sendHeartbeat();
  }

  async #sendHeartbeat(): Promise<void> {
    const { clock, beatMs, release } = this.#options;
    const redis = this.#redis;
    if (redis.status !== 'ready' || this.#hasLeft) return;
    const { user, system } = process.cpuUsage();
    const heartbeat = writeHeartbeat(this.#signer, this.#id, {
      url: this.#url,
      linkFormat: LINK_FORMAT,
      release,
      arenas: this.#host.size,
      isAlone: this.#beatsAlone >= ALONE_AFTER_BEATS,
      clockMs: clock.monotonic(),
      cpuSeconds: (user + system) / 1e6,
      residentBytes: process.memoryUsage.rss(),
    });
    this.#outbox.flush();
    try {
      await Promise.all([
        redis.set(KEYS.heartbeat(this.#id), heartbeat, 'PX', HEARTBEAT_LIFE_BEATS * beatMs),
        redis.sadd(KEYS.nodes, this.#id),
        redis.pexpire(KEYS.nodes, KEY_LIFE_MS),
      ]);
      this.#outages.worked();
    } catch (error) {
      if (!this.#hasLeft) this.#outages.commandFailed(error as Error);
    }
  }

  async #leave(): Promise<boolean> {
    const { clock, beatMs } = this.#options;
    const limitMs = clock.monotonic() + STOP_LIMIT_BEATS * beatMs;
    const until = async (isDone: () => boolean, byMs: number): Promise<void> => {
      while (!isDone() && clock.monotonic() < byMs) await sleep(beatMs / 50);
    };
    this.#isStopping = true;
    this.#outbox.send({ type: 'state', state: 'stopping' });
    this.#host.closeAll();
    // If the portal is away, results stay in the stream for the next one.
    await until(() => this.#outbox.isEmpty && !this.#host.hasResultsOwed, limitMs - beatMs);
    const isDelivered = this.#outbox.isEmpty;

    this.#cancelBeat?.();
    this.#hasLeft = true;
    this.#inbox.close();
    this.#gate.close();
    await this.#host.stop();
    // The heartbeat goes first, or the portal could find the node again after it has left.
    this.#redis.del(KEYS.heartbeat(this.#id)).catch(() => {});
    this.#outbox.send({ type: 'left' });
    await until(() => this.#outbox.isEmpty || !isDelivered, limitMs);
    this.#outbox.close();
    this.#redis.disconnect();
    return isDelivered;
  }
}

/** Someone in the portal is waiting for it, so it does not wait for a batch. */
function isAwaited({ type }: FromHost): boolean {
  return type === 'reply' || type === 'result' || type === 'closed';
}
