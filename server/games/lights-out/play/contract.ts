import type { Seat, Viewer } from '../../../arena/protocol/arena-game.ts';
import type { BotSkill } from '../rules/bots/bot.ts';
import type { Result } from '../rules/result.ts';
import type { Setup } from '../rules/state.ts';
import type { Departure } from './attendance.ts';

/**
 * Raise it when a snapshot, a result or the replay's tape changes shape or meaning. Matches in play
 * are then void at that upgrade. `test/lights-out/checkpoint.test.ts` notices a new shape.
 */
export const CHECKPOINT_VERSION = 1;

/** What passes between a `Match` in the portal and its arena. */
export type MatchContract = {
  setup: MatchSetup & {
    orders: Orders;
    /** After an outage, which may have come before the first checkpoint. */
    resumed?: { checkpoint: Checkpoint | undefined };
  };
  commands: {
    /** Pauses if the viewer may, and otherwise opens their menu over the play. */
    openMenu(who: MenuUser): void;
    closeMenu(who: MenuUser): void;
    /** Goes straight to the scores of a match that is left to the bots. */
    skip(viewer: Viewer): void;
    /** Puts out those who are overdue. Only a portal that is there to let them back in can say so. */
    dropOverdue(): void;
    /** Harmless to repeat. The result of a match that is cut short comes before the reply. */
    applyOrders(orders: Orders): void;
  };
  status: MatchStatus;
  checkpoint: Checkpoint;
  result: Outcome & { tape: Uint8Array };
};

export interface MatchSetup {
  /** Other cabins wait for a heat, so its players cannot pause it and its bots do not play on. */
  settings: Omit<Setup, 'seats'> & { isHeat?: boolean };
  humanSeats: Seat[];
  bots: { seat: Seat; skill: BotSkill }[];
}

/** What the room has decided. It keeps them, so no older checkpoint or lost command undoes one. */
export interface Orders {
  /** In order. A player still standing loses, and the match goes on without them. */
  departures: { seat: Seat; how: Departure }[];
  /** The host's pause, which no player can end. */
  isHeld: boolean;
  isCutShort: boolean;
}

export interface Checkpoint {
  version: number;
  /** Only an arena reads it. */
  snapshot: Uint8Array;
  /** The replay's tape from byte `tapeStart`. Both ends lie between two of its moments. */
  tape: Uint8Array;
  tapeStart: number;
}

export interface Outcome {
  result: Result;
  verdict: Verdict;
}

/** A match is `abandoned` when lost connections, and no person, decided it. */
export type Verdict = 'played' | 'cutShort' | 'abandoned';

/** Onlookers have menus too, and share one viewer, so each person also has an id. */
interface MenuUser {
  id: number;
  viewer: Viewer;
}

/** What the pages around the arena need. It holds nothing that the dark hides. */
export interface MatchStatus {
  pausedBy: Seat | undefined;
  isHeld: boolean;
  /** `pausesLeft` is missing for a player who is out. */
  players: { seat: Seat; mayResume: boolean; pausesLeft: number | undefined }[];
  /** The ids of those whose menu is open while play goes on. */
  menusOverPlay: number[];
  goneSeats: Seat[];
  overdueSeats: Seat[];
  /** After an outage, those whom the countdown waits for. */
  awaitedSeats: Seat[];
  isLeftToBots: boolean;
  isWaitingForPlayer: boolean;
}
