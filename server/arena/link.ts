import type { Socket as Tcp } from 'node:net';
import type { RefusalKind } from '../platform/refusal.ts';
import type { Handshake } from '../platform/sockets.ts';
import type { Durability } from './module.ts';
import type { Viewer } from './protocol/arena-game.ts';
import type { CloseReason } from './protocol/messages.ts';

/* The messages between the portal and a host of arenas. The portal chooses every number in them. */

export type ToHost =
  | { type: 'open'; arena: number; game: string; setup: unknown }
  | { type: 'command'; arena: number; request: number; name: string; argument: unknown }
  | { type: 'close'; arena: number; reason: CloseReason }
  | { type: 'acknowledge'; arena: number }
  /** Comes with the connection itself. */
  | { type: 'connect'; arena: number; socket: number; viewer: Viewer; handshake: Handshake }
  | { type: 'disconnect'; socket: number; code: number; reason: string };

export type FromHost =
  | { type: 'status'; arena: number; status: unknown }
  | { type: 'checkpoint'; arena: number; checkpoint: unknown; durability: Durability }
  | { type: 'result'; arena: number; result: unknown }
  | { type: 'closed'; arena: number; reason: CloseReason }
  | { type: 'reply'; request: number; reply: Reply }
  | { type: 'disconnected'; socket: number }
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
  /** The host closes its arenas. Resolves once its last messages have arrived and it has gone. */
  stop(): Promise<void>;
}

export interface LinkEvents {
  received(message: FromHost): void;
  /** The host has gone, with its arenas and sockets, without being told to stop. */
  lost(cause: string): void;
}

export type OpenLink = (events: LinkEvents) => Link;
