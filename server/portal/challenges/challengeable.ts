import type { UnfinishedRuns } from '../unfinished.ts';

/** What a game makes of a finished run, so that others can begin as it did. */
export interface ChallengeOffer<Setup> {
  /** What is played, such as "The Radley House on Hard". */
  title: string;
  /** How the run went, in a few lines that spoil nothing. */
  story: string[];
  /** The date of the daily challenge that it was a run of. */
  daily: string | undefined;
  /** Stored as JSON, and never shown or exported. A later release must still take it. */
  setup: Setup;
  /** Anything bulky that must outlive the run. */
  attachment?: Buffer;
}

/** A run to begin from a challenge. Only a `daily` one, the day's counted try, is ranked. */
export interface ChallengeRun<Setup> {
  kind: 'first-try' | 'practice' | 'daily';
  setup: Setup;
  daily: string | undefined;
  attachment(): Buffer | undefined;
}

/** Sentences for one visitor, before they play. */
export interface ChallengeTerms {
  /** Why they cannot play it yet. */
  obstacle?: string;
  /** What playing it would cost them. */
  caution?: string;
}

/** What a game supplies to have "beat my score" links. Its runs are at `/<id>/runs/<run>`. */
export interface Challengeable<Setup = unknown> {
  runs: UnfinishedRuns;
  /** Asked only of the player's own run that has a result. Refuses one that cannot be sent. */
  offerOf(playerId: number, runId: string): ChallengeOffer<Setup>;
  /** Why nobody can play it any more, if that is so. Its title and story are then not shown. */
  closureOf(setup: Setup): string | undefined;
  termsFor?(playerId: number | undefined, setup: Setup): ChallengeTerms;
  /** Called in a transaction, once there is room. Returns the new run's id. */
  addRun(playerId: number, run: ChallengeRun<Setup>): string;
  hasRun(runId: string): boolean;
}
