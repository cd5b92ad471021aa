import type { Socket as Tcp } from 'node:net';
import type { RefusalKind } from '../platform/refusal.ts';
import type { Handshake } from '../platform/sockets.ts';
import type { ArenaEnd } from './handle.ts';
import type { Durability } from './module.ts';
import type { Viewer } from './protocol/arena-game.ts';
import type { CloseReason } from './protocol/messages.ts';

/*
 * The messages between the portal and a host of arenas. The portal chooses every id in them.
 * An arena gets a new id each time that it is opened, so a host that has been replaced speaks for nobody.
 */

export type ToHost =
  | { type: 'open'; arena: string; game: string; setup: unknown }
  | { type: 'command'; arena: string; request: string; name: string; argument: unknown }
  | { type: 'close'; arena: string; reason: CloseReason }
  | { type: 'acknowledge'; arena: string }
  /** After messages may have been lost. The host closes all other arenas, and reports these afresh. */
  | { type: 'sync'; arenas: string[] }
  /** Comes with the connection itself. */
  | { type: 'connect'; arena: string; socket: string; viewer: Viewer; handshake: Handshake }
  | { type: 'disconnect'; socket: string; code: number; reason: string };

export type FromHost =
  | { type: 'status'; arena: string; status: unknown }
  | { type: 'checkpoint'; arena: string; checkpoint: unknown; durability: Durability }
  | { type: 'result'; arena: string; result: unknown }
  | { type: 'closed'; arena: string; reason: ArenaEnd }
  | { type: 'reply'; request: string; reply: Reply }
  | { type: 'disconnected'; socket: string }
  | { type: 'load'; arenas: number; ticks: TickTiming[] }
  /** `cpuSeconds` counts from the last such message. */
  | { type: 'usage'; cpuSeconds: number; residentBytes: number; heapBytes: number };

export type Reply =
  | { outcome: 'done'; value: unknown }
  | { outcome: 'refused'; kind: RefusalKind; message: string }
  | { outcome: 'closed' };

export type TickTiming = [lateMs: number, tookMs: number];

/** The portal's end of a link to one host. Messages arrive copied, in order, and never at once. */
export interface Link {
  send(message: ToHost, tcp?: Tcp): void;
  /** A child closes its arenas, and this resolves after its last messages. A node plays on. */
  stop(): Promise<void>;
}

interface LinkEvents {
  received(message: FromHost): void;
  /** The host has gone, with its arenas and sockets, without being told to stop. */
  lost(cause: string): void;
}

export type OpenLink = (events: LinkEvents) => Link;

/** A link to a node can come and go while the node plays on. */
export interface NodeEvents extends LinkEvents {
  /** Whether it can be given arenas. At first it cannot. */
  available(isAvailable: boolean): void;
  /** It has been reached, for the first time or after messages may have been lost. */
  reached(): void;
}

export const NODE_STATES = ['serving', 'silent', 'drained', 'refused', 'stopping'] as const;

/** One node, as the admin and the metrics see it. */
export interface NodeReport {
  node: string;
  /** Where browsers reach it. */
  url: string;
  /** Only one that is `serving` is given arenas. One that is `silent` may still be playing its own. */
  state: (typeof NODE_STATES)[number];
  /** Why it is `refused`. */
  objection: string | undefined;
  /** None of its last few tickets has been used. */
  isUnreached: boolean;
  arenas: number;
  cpuSeconds: number;
  residentBytes: number;
}

/** Hosts on other machines, which outlive the portal. Each start of one is a new node. */
export interface Nodes {
  /** Why none can be reached just now. */
  readonly problem: string | undefined;
  /** For a node that has gone, the link gives what it left unread, and is then lost. */
  link(node: string, events: NodeEvents): Link;
  /** No link says anything until this is called. `found` is for each node that has no link yet. */
  watch(found: (node: string) => void): void;
  list(): NodeReport[];
  /** A drained node closes its arenas as `stopping`, and takes no more. */
  drain(node: string, isDrained: boolean): void;
  stop(): Promise<void>;
}
