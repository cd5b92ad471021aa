import type { Socket as Tcp } from 'node:net';
import type { Redis } from 'ioredis';
import type { WebSocketServer } from 'ws';
import { acceptSocket } from '../../platform/sockets.ts';
import type { Link, NodeEvents, ToHost } from '../link.ts';
import { NODE_ANSWER_MS } from '../remote-host.ts';
import type { Heartbeat } from './heartbeat.ts';
import type { Inbox } from './inbox.ts';
import type { FromNode, NodeState, ToNode } from './messages.ts';
import { Outbox } from './outbox.ts';
import { type ClusterOptions, KEYS } from './redis.ts';
import type { Signer } from './signer.ts';
import { TICKET_LIFE_MS, ticketedUrl } from './tickets.ts';

/** A `sync` that has not been answered in this many beats is sent again. */
const RESYNC_BEATS = 3;
/** Far more than two clocks drift apart in a beat. */
const MAX_DRIFT_MS = 20;
/** Time for the news that a ticket was used at the last moment. */
const TICKET_NEWS_MS = 2000;
/** After this many unused tickets in a row, it seems that pages cannot reach the node. */
const UNREACHED_AFTER_TICKETS = 5;

export interface LinkServices {
  options: ClusterOptions;
  redis: Redis;
  inbox: Inbox<FromNode>;
  signer: Signer;
  /** Answers handshakes, only to send each page on to its node. */
  redirects: WebSocketServer;
}

type Message<Type> = Extract<ToHost, { type: Type }>;

/** What is known of a node once its heartbeat has been read. */
interface Contact {
  heartbeat: Heartbeat;
  objection: string | undefined;
  outbox: Outbox<ToNode>;
  /** Added to the portal's monotonic clock, it gives the node's. */
  offsetMs: number;
}

/** The portal's end of the link to one node. `RedisNodes` tells it at each beat what Redis shows. */
export class NodeLink implements Link {
  /** Beats in a row at which Redis answered, but had no heartbeat. */
  missedBeats = 0;
  state: NodeState = 'serving';
  isSynced = false;
  readonly #node: string;
  readonly #events: NodeEvents;
  readonly #services: LinkServices;
  readonly #ended: () => void;
  /** Each socket that has had a ticket. Until that is used, it has a timer to cancel. */
  readonly #sockets = new Map<string, (() => void) | undefined>();
  /** Commands for adopted arenas, given before the node's clock was known. */
  #early: { command: Message<'command'>; givenAtMs: number }[] = [];
  #contact: Contact | undefined;
  #beatsToResync = 0;
  #unusedTickets = 0;
  #hasEnded = false;

  constructor(node: string, events: NodeEvents, services: LinkServices, ended: () => void) {
    this.#node = node;
    this.#events = events;
    this.#services = services;
    this.#ended = ended;
  }

  get contact(): Pick<Contact, 'heartbeat' | 'objection'> | undefined {
    return this.#contact;
  }

  get isUnreached(): boolean {
    return this.#unusedTickets >= UNREACHED_AFTER_TICKETS;
  }

  send(message: ToHost, tcp?: Tcp): void {
    const contact = this.#contact;
    if (message.type === 'connect') this.#redirect(message, tcp);
    else if (message.type === 'command') this.#command(message, this.#now());
    // Before there is contact, whatever else is dropped here is made good by the first `sync`.
    else if (message.type === 'sync')
      contact?.outbox.send({ ...message, objection: contact.objection });
    else contact?.outbox.send(message);
    if (message.type === 'disconnect') this.#release(message.socket);
  }

  /** What has not left yet is dropped, so a portal that is closing its rooms cuts nobody off. */
  async stop(): Promise<void> {
    this.#hasEnded = true;
    this.#contact?.outbox.close();
    this.#services.inbox.unsubscribe(KEYS.fromNode(this.#node));
    for (const cancel of this.#sockets.values()) cancel?.();
    this.#sockets.clear();
    this.#ended();
  }

  listen(): void {
    this.#services.inbox.subscribe(KEYS.fromNode(this.#node), {
      gap: () => this.#mendGap(),
      received: (message) => this.#receive(message),
    });
  }

  drain(isDrained: boolean): void {
    this.#contact?.outbox.send({ type: 'drain', isDrained });
    this.state = isDrained ? 'drained' : 'serving';
    this.#announce();
  }

  /** Its heartbeat is there. */
  seen(heartbeat: Heartbeat, objection: string | undefined): void {
    const { options, redis, signer, inbox } = this.#services;
    const offsetMs = heartbeat.clockMs - this.#now();
    const stream = { redis, signer, key: KEYS.toNode(this.#node) };
    this.#contact ??= {
      heartbeat,
      objection,
      offsetMs,
      outbox: new Outbox(stream, heartbeat.clockMs, options),
    };
    this.#contact.heartbeat = heartbeat;
    // A heartbeat is always a little old, so the freshest of the recent ones is the best guide.
    this.#contact.offsetMs = Math.max(offsetMs, this.#contact.offsetMs - MAX_DRIFT_MS);
    this.missedBeats = 0;
    inbox.onceEmpty(KEYS.fromNode(this.#node), undefined);
    if (!this.isSynced && --this.#beatsToResync <= 0) this.#sync();
    for (const { command, givenAtMs } of this.#early.splice(0)) this.#command(command, givenAtMs);
    this.#contact.outbox.flush();
    this.#announce();
  }

  /** Its heartbeat is not there, or Redis is not. */
  unseen(): void {
    this.isSynced = false;
    this.#beatsToResync = 0;
    this.#early = this.#early.filter(({ givenAtMs }) => this.#now() < givenAtMs + NODE_ANSWER_MS);
    this.#announce();
  }

  /** Its last checkpoints and results come first. */
  presumeDead(): void {
    this.#services.inbox.onceEmpty(KEYS.fromNode(this.#node), () =>
      this.lose('It stopped answering'),
    );
  }

  lose(cause: string): void {
    void this.stop();
    this.#events.lost(cause);
  }

  #now(): number {
    return this.#services.options.clock.monotonic();
  }

  #announce(): void {
    const isFit = this.#contact?.objection === undefined;
    if (!this.#hasEnded) this.#events.available(this.isSynced && isFit && this.state === 'serving');
  }

  #sync(): void {
    this.isSynced = false;
    this.#beatsToResync = RESYNC_BEATS;
    this.#events.reached();
  }

  /** A `sync` that is still to be answered covers this gap too. */
  #mendGap(): void {
    if (this.isSynced) this.#sync();
  }

  #command(command: Message<'command'>, givenAtMs: number): void {
    if (!this.#contact) {
      this.#early.push({ command, givenAtMs });
      return;
    }
    const { outbox, offsetMs } = this.#contact;
    outbox.send({ ...command, deadlineMs: givenAtMs + offsetMs + NODE_ANSWER_MS });
  }

  #receive(message: FromNode): void {
    if (this.#hasEnded) return;
    switch (message.type) {
      case 'connected':
        this.#confirm(message.socket);
        break;
      case 'disconnected':
        this.#release(message.socket);
        break;
      case 'state':
        this.state = message.state;
        this.#announce();
        break;
      case 'missed':
        this.#mendGap();
        break;
      case 'synced':
        if (message.portal === this.#contact?.outbox.sender) this.#synced(message);
        break;
      case 'left':
        this.lose('It was stopped');
        break;
      default:
        this.#events.received(message);
    }
  }

  #synced({ state, sockets }: Extract<FromNode, { type: 'synced' }>): void {
    const open = new Set(sockets);
    for (const [socket, isUnused] of this.#sockets) {
      if (!isUnused && !open.has(socket)) this.#release(socket);
    }
    for (const socket of open) this.#confirm(socket);
    this.state = state;
    this.isSynced = true;
    this.#announce();
  }

  /** Needs no Redis, so pages can come and go while it is away. */
  #redirect({ arena, socket, viewer, handshake }: Message<'connect'>, tcp?: Tcp): void {
    const { options, signer, redirects } = this.#services;
    const giveUp = (): void => this.#expire(socket);
    this.#sockets.set(socket, options.clock.after(TICKET_LIFE_MS + TICKET_NEWS_MS, giveUp));
    if (!tcp || !this.#contact) {
      this.#release(socket);
      return;
    }
    const { heartbeat, offsetMs } = this.#contact;
    const { isRateLimited } = handshake;
    const deadlineMs = Math.round(this.#now() + offsetMs + TICKET_LIFE_MS);
    const ticket = { socket, arena, viewer, isRateLimited, deadlineMs };
    acceptSocket(redirects, tcp, handshake, options, (page) => {
      page.send(ticketedUrl(signer, this.#node, heartbeat.url, ticket));
      page.close();
    });
  }

  /** A socket that the portal does not stand for could not be cut off by a sign-out or a ban. */
  #confirm(socket: string): void {
    if (!this.#sockets.has(socket)) {
      this.#contact?.outbox.send({ type: 'recall', socket });
      return;
    }
    this.#sockets.get(socket)?.();
    this.#sockets.set(socket, undefined);
    this.#unusedTickets = 0;
  }

  #expire(socket: string): void {
    this.#release(socket);
    if (!this.isSynced || ++this.#unusedTickets !== UNREACHED_AFTER_TICKETS) return;
    this.#services.options.log.warn(
      `Pages are being sent to the node at ${this.#contact?.heartbeat.url}, and none arrives. Check its ARENA_URL and its proxy`,
    );
  }

  #release(socket: string): void {
    this.#sockets.get(socket)?.();
    if (!this.#sockets.delete(socket)) return;
    queueMicrotask(() => this.#events.received({ type: 'disconnected', socket }));
  }
}
