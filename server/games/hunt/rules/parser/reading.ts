import type { ReplyOutcome } from '../hunt-view.ts';
import type { Doubt, Gap, Question } from './memory.ts';

export interface ParsedCommand<Thing> {
  kind: 'command';
  verb: string;
  objects: Thing[];
  other?: Thing;
  direction?: string;
  /** A room's id. */
  room?: string;
  text?: string;
  /** Absent only if the player certainly meant this. */
  doubt?: Doubt;
  /** The player has said "really", or a clear yes. */
  isConfirmed?: boolean;
  /** Set on an obvious first step, after which the player's words are read again. */
  isPrelude?: boolean;
}

/** What the parser says when it has no command to hand on. */
export interface Objection {
  kind: 'objection';
  reply: { outcome: ReplyOutcome; text: string };
  question?: Question;
  slip?: Gap;
  /** Every word made sense, but "all" came to nothing. */
  isEmpty?: boolean;
  /** It names the first of two things, where a looser pattern would run their names together. */
  isPrecise?: boolean;
}

export type Reading<Thing> = ParsedCommand<Thing> | Objection;

export function objection(outcome: ReplyOutcome, text: string): Objection {
  return { kind: 'objection', reply: { outcome, text } };
}

/** Whether there is a command to carry out, or a question that will lead to one. */
export function isUnderstood(reading: Reading<unknown>): boolean {
  return reading.kind === 'command' || reading.question !== undefined;
}

/** Counts the work that a line causes, in units of about one word looked up among things in sight. */
export class Allowance {
  spent = 0;
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  spend(units: number): void {
    this.spent += units;
  }

  get isUsedUp(): boolean {
    return this.spent >= this.#limit;
  }
}
