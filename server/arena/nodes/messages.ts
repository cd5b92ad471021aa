import { serialize } from 'node:v8';
import type { FromHost, ToHost } from '../link.ts';

/* What a portal and a node say to each other, on top of the messages of every link. */

/** Raised when a node of an earlier release could no longer be synced and drained. */
const LINK_VERSION = 1;

/**
 * Messages are copied as they are for a child process. V8 cannot read a later format than its own,
 * so the format's number, its second byte, is part of the link's version.
 */
export const LINK_FORMAT = `${LINK_VERSION}.${serialize(null)[1]}`;

/** Only a node that is `serving` keeps arenas. It is `refused` while the portal objects to it. */
export type NodeState = 'serving' | 'drained' | 'refused' | 'stopping';

type Plain<Type> = Extract<ToHost, { type: Type }>;

export type ToNode =
  | Plain<'open' | 'close' | 'acknowledge' | 'disconnect'>
  /** `deadlineMs` is on the node's own clock. */
  | (Plain<'command'> & { deadlineMs: number })
  | (Plain<'sync'> & { objection: string | undefined })
  | { type: 'drain'; isDrained: boolean }
  /** The portal does not know this socket, so its page must come through the portal again. */
  | { type: 'recall'; socket: string };

export type FromNode =
  | FromHost
  /** A ticket has been used. */
  | { type: 'connected'; socket: string }
  | { type: 'state'; state: NodeState }
  /** Some of the portal's messages never came. */
  | { type: 'missed' }
  /** Comes before the arenas' reports. `portal` is the sender of the `sync`. */
  | { type: 'synced'; portal: string; state: NodeState; sockets: string[] }
  /** Its last message. */
  | { type: 'left' };
