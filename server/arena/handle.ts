import { Refusal } from '../platform/refusal.ts';
import type { Upgrade } from '../platform/sockets.ts';
import type { ArenaContract, Durability } from './module.ts';
import type { Viewer } from './protocol/arena-game.ts';
import type { CloseReason } from './protocol/messages.ts';

/** The portal's hold on one open arena. */
export interface ArenaHandle<Contract extends ArenaContract> {
  /**
   * Resolves with the reply, after any status or checkpoint that the command caused. Rejects with
   * the command's own `Refusal`, with `ArenaClosed`, or with `ArenaUnreachable`.
   */
  command<Name extends keyof Contract['commands'] & string>(
    name: Name,
    ...argument: Parameters<Contract['commands'][Name]>
  ): Promise<ReturnType<Contract['commands'][Name]>>;
  /** Hands a socket over. If the arena has closed, it is dropped, and its page tries again. */
  connect(viewer: Viewer, upgrade: Upgrade): void;
  /**
   * Resolves after the last checkpoint and `closed`. Calling it again does no harm. An arena on a
   * node plays on while the portal is `stopping`, and the next portal can adopt it.
   */
  close(reason: CloseReason): Promise<void>;
}

/**
 * An arena is `lost` when its host has died. Neither that nor `failed` has a last checkpoint. It is
 * `stopping` with the portal, or when its node is drained.
 */
export type ArenaEnd = CloseReason | 'lost';

/** What an arena's owner in the portal hears. A listener that throws is logged. */
export interface ArenaListener<Contract extends ArenaContract> {
  status?(status: Contract['status']): void;
  checkpoint?(checkpoint: Contract['checkpoint'], durability: Durability): void;
  /**
   * Returning acknowledges it, and it is not heard again. After a throw it is, while still open, and
   * so it is by a portal that adopts the arena.
   */
  result?(result: Contract['result']): void;
  /** Always heard, once and last, whoever closed it. */
  closed(end: ArenaEnd): void;
}

/** The arena closed before it could answer a command. Its listener has already heard why. */
export class ArenaClosed extends Refusal {
  constructor() {
    super('conflict', 'That game has just stopped. Reload the page to carry on.');
  }
}

/** Its node did not answer in time. The command may have been carried out, or may still be. */
export class ArenaUnreachable extends Refusal {
  constructor() {
    super('unavailable', 'That game is not answering. Try again in a moment.');
  }
}
