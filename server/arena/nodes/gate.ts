import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { Socket as Tcp } from 'node:net';
import type { Clock } from '../../platform/clock.ts';
import { ExpiringMap } from '../../platform/expiring-map.ts';
import type { ToHost } from '../link.ts';
import { TICKET_LIFE_MS, type Ticket } from './tickets.ts';

const REQUEST_ARRIVAL_LIMIT_MS = 10_000;
/** Longer than a ticket can last, even if the portal has misjudged this node's clock. */
const MEMORY_MS = 6 * TICKET_LIFE_MS;

interface GateOptions {
  clock: Clock;
  ticketIn(target: string): Ticket | undefined;
  isOpen(arena: string): boolean;
  isHealthy(): boolean;
  admit(message: Extract<ToHost, { type: 'connect' }>, tcp: Tcp): void;
}

/** A node's HTTP server. It answers the health check, and lets in each ticket's websocket once. */
export class Gate {
  readonly server: Server;
  readonly #options: GateOptions;
  /** The sockets whose tickets have been used or withdrawn. */
  readonly #spent: ExpiringMap<string, true>;
  readonly #closedArenas: ExpiringMap<string, true>;
  /** A ticket takes a shorter way than its arena's `open`, so it may have to wait. */
  readonly #waiting = new Map<string, { arena: string; end(isAdmitted: boolean): void }>();

  constructor(options: GateOptions) {
    this.#options = options;
    this.#spent = new ExpiringMap(options.clock, MEMORY_MS);
    this.#closedArenas = new ExpiringMap(options.clock, MEMORY_MS);
    const limits = { requestTimeout: REQUEST_ARRIVAL_LIMIT_MS, connectionsCheckingInterval: 1000 };
    this.server = createServer(limits, ({ url = '' }, response) => {
      const [status, text] = this.#answerTo(url);
      response.writeHead(status, { 'content-type': 'text/plain', 'cache-control': 'no-store' });
      response.end(`${text}\n`);
    });
    this.server.on('upgrade', (request) => this.#upgrade(request));
  }

  opened(arena: string): void {
    for (const waiter of this.#waiting.values()) if (waiter.arena === arena) waiter.end(true);
  }

  closed(arena: string): void {
    this.#closedArenas.set(arena, true);
  }

  withdraw(socket: string): void {
    this.#spent.set(socket, true);
    this.#waiting.get(socket)?.end(false);
  }

  close(): void {
    for (const waiter of this.#waiting.values()) waiter.end(false);
    this.server.close().closeAllConnections();
  }

  /** A proxy may or may not strip the path of `ARENA_URL`. */
  #answerTo(target: string): [status: number, text: string] {
    if (!/\/healthz(\?|$)/.test(target)) return [404, 'This is an arena node. It has no pages.'];
    return this.#options.isHealthy() ? [200, 'ok'] : [503, 'stopping'];
  }

  #upgrade({ url = '', headers, socket: tcp }: IncomingMessage): void {
    const { clock, ticketIn, isOpen, admit } = this.#options;
    tcp.on('error', () => tcp.destroy());
    const ticket = ticketIn(url);
    const msLeft = (ticket?.deadlineMs ?? 0) - clock.monotonic();
    if (!ticket || msLeft <= 0 || this.#spent.get(ticket.socket)) {
      tcp.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => tcp.destroy());
      return;
    }
    const { socket, arena, viewer, isRateLimited } = ticket;
    this.#spent.set(socket, true);
    const cancel = clock.after(msLeft, () => end(false));
    const end = (isAdmitted: boolean): void => {
      cancel();
      this.#waiting.delete(socket);
      if (!isAdmitted) tcp.destroy();
      admit({ type: 'connect', arena, socket, viewer, handshake: { headers, isRateLimited } }, tcp);
    };
    if (isOpen(arena) || this.#closedArenas.get(arena)) end(true);
    else this.#waiting.set(socket, { arena, end });
  }
}
