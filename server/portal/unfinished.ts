import { Refusal } from '../platform/refusal.ts';
import type { GameId } from './listing.ts';

/** A run or a room that a player can go back to. */
export interface Unfinished {
  game: GameId;
  title: string;
  /** Where things stand, such as "In the attic, 4:10 left". */
  detail: string;
  link: string;
  /** A run has one, and can be dismissed. A room has none. */
  runId?: string;
  /** Known to be unreadable, so that it cannot be continued. */
  damaged?: boolean;
}

/** An unfinished run, with what dismissing it would cost and keep. */
export interface UnfinishedRun extends Unfinished {
  runId: string;
  played: boolean;
  /** It is the counted try at a daily challenge. */
  isDailyTry: boolean;
  /** It is the counted try at another player's challenge. */
  isChallengeTry?: boolean;
  /** Others play it too, and it stays theirs when this player dismisses it. */
  isShared?: boolean;
  /** What giving up now would record. A run with nothing to record leaves no trace. */
  score: number;
}

/** A game's unfinished runs, of which a player may have only so many. */
export interface UnfinishedRuns {
  readonly limit: number;
  countOf(playerId: number): number;
  /** The latest played first. */
  runsOf(playerId: number): UnfinishedRun[];
  /** For a game that plays in an arena: stops and stores a live run. Await it before `dismiss`. */
  stopPlaying?(playerId: number, runId: string): Promise<void>;
  /** Gives the run up, without asking. Refuses anyone but its player, and spares a finished run. */
  dismiss(playerId: number, runId: string): void;
}

/** Starting a run would cost one of these, and only their player can say which. */
export class TooManyRuns extends Refusal {
  readonly runs: UnfinishedRun[];

  constructor(runs: UnfinishedRun[]) {
    super(
      'conflict',
      `You have ${runs.length} unfinished runs of this game, and there is no room for another. Continue one, or dismiss one to make room.`,
    );
    this.runs = runs;
  }
}

export function costsNothing({ played, isDailyTry, isChallengeTry }: UnfinishedRun): boolean {
  return !played && !isDailyTry && !isChallengeTry;
}

/**
 * Returns the step that makes room for a new run, or throws `TooManyRuns`. Take it in the transaction
 * that adds the run. Looking at runs can store them, so that happens first, where no refusal undoes it.
 * One run makes way for one, even if signing in has brought the player past the limit.
 */
export function planSpaceForRun(
  store: UnfinishedRuns,
  playerId: number,
  chosenId?: string,
): () => void {
  if (chosenId === undefined && store.countOf(playerId) < store.limit) return () => {};
  const runs = store.runsOf(playerId);
  const isFull = runs.length >= store.limit;
  const leaving =
    runs.find(({ runId }) => runId === chosenId) ??
    (isFull ? runs.findLast(costsNothing) : undefined);
  return () => {
    if (leaving) store.dismiss(playerId, leaving.runId);
    else if (isFull) throw new TooManyRuns(runs);
  };
}
