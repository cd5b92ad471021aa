import type { Clock } from '../platform/clock.ts';
import type { Viewer } from './protocol/arena-game.ts';
import type { CloseReason } from './protocol/messages.ts';
import type { Socket } from './socket.ts';
import type { Ticker } from './ticker.ts';

/**
 * What passes between the portal and one game's arenas. Every part is copied on the way, so it must
 * be plain data. The portal's side of a game imports this type, and nothing else of its arena.
 */
export interface ArenaContract {
  /** What an arena is opened with. */
  setup: unknown;
  /** Each takes one argument at most. What it returns, or a `Refusal` that it throws, is the reply. */
  commands: Record<string, (argument: never) => unknown>;
  /** What pages need to know while it runs. Each replaces the last. */
  status: unknown;
  /** What it could be opened from again. */
  checkpoint: unknown;
  result: unknown;
}

/** Nobody waits for a routine checkpoint, so only a durable one has to reach the disk at once. */
export type Durability = 'routine' | 'durable';

/** What an arena is given to run on, and its only way to reach the portal. */
export interface ArenaContext<Contract extends ArenaContract> {
  clock: Clock;
  ticker: Ticker;
  sendStatus(status: Contract['status']): void;
  sendCheckpoint(checkpoint: Contract['checkpoint'], durability: Durability): void;
  /** It is sent again until the portal acknowledges it. The arena stays open until it is closed. */
  sendResult(result: Contract['result']): void;
  /** Closes the arena as the portal would, with a last checkpoint. */
  close(reason: CloseReason): void;
  /** Logs the fault and closes the arena. Its state is suspect, so there is no last checkpoint. */
  fail(error: unknown): void;
}

/** One open arena. Its methods are called between ticks, and one that throws fails the arena. */
export interface HostedArena<Contract extends ArenaContract> {
  readonly commands: Contract['commands'];
  connect(viewer: Viewer, socket: Socket): void;
  /** The portal may have missed anything: sends the status and a whole checkpoint again. */
  report(): void;
  /** Stops its timers and closes its sockets. Gives the last checkpoint, if the game has them. */
  close(reason: CloseReason): Contract['checkpoint'] | undefined;
}

/**
 * What `server/games/<id>/arena.ts` exports. It runs in the arena process, so it may import the
 * game's rules and this folder, but nothing that loads Fastify, SQLite or templates.
 */
export interface ArenaModule<Contract extends ArenaContract = ArenaContract> {
  openArena(setup: Contract['setup'], context: ArenaContext<Contract>): HostedArena<Contract>;
}
