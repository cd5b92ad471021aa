/** A run as the hunt's services hold it: its address, its state in memory and its view. */

import { Refusal } from '../../../platform/refusal.ts';
import type { Milestone } from '../cards/finds.ts';
import type { HuntView, Reply, Run } from '../rules/index.ts';
import type { Venue } from './houses.ts';
import type { Contact } from './run-timers.ts';

/** A command's nonce, and the number of the last reply before it. */
export type Receipt = readonly [nonce: string, lastReply: number];

export interface RunKey {
  playerId: number;
  id: string;
}

export interface RunInHouse extends Venue {
  run: Run;
}

/** What the rules show of a run, and what is known only outside them. */
export interface RunView extends HuntView {
  /** The `house` with which to start another like it. */
  houseId: string;
  /** The clock stands still until the first command. */
  isClockWaiting: boolean;
  /** Where the story goes on, once a chapter is won. */
  nextScenePath: string | undefined;
  /** Once it is over: how it went, without spoilers. */
  retelling: string[];
  /** It is the counted try at a friend's challenge. */
  isChallengeTry: boolean;
}

/** A run in memory, for the length of one request. */
export interface LoadedRun extends RunKey, RunInHouse {
  isClockWaiting: boolean;
  /** Those of the latest commands. */
  receipts: readonly Receipt[];
  /** Set while it is paused only because no page shows it. `leftBy` is the page that was hidden or closed. */
  unwatched?: { leftBy?: string };
  /** When its player last acted. */
  playedAt: number;
  /** The player's request, if that is what it was loaded for. */
  contact?: Contact;
  /** Once it has been stored again: the replies that were added. */
  newReplies?: Reply[];
  /** What the database holds. `isInterrupted` means that the server has restarted since. */
  stored: { lastReply: number; isOver: boolean; isInterrupted: boolean; milestones: Milestone[] };
}

export function runPath(id: string): string {
  return `/hunt/runs/${id}`;
}

export function noSuchRun(): Refusal {
  return new Refusal('missing', 'You have no hunt at this address. Only its player can open one.');
}

export class DamagedRun extends Refusal {
  constructor() {
    super('conflict', 'This hunt’s record is damaged, so it cannot be played.');
  }
}
