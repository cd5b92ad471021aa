import type { ReplyOutcome } from '../hunt-view.ts';
import type { Gap, Question } from './memory.ts';

export interface ParsedCommand<Thing> {
  kind: 'command';
  verb: string;
  objects: Thing[];
  other?: Thing;
  direction?: string;
  /** A room's id. */
  room?: string;
  text?: string;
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
}

export type Reading<Thing> = ParsedCommand<Thing> | Objection;

export function objection(outcome: ReplyOutcome, text: string): Objection {
  return { kind: 'objection', reply: { outcome, text } };
}

/** Whether there is a command to carry out, or a question that will lead to one. */
export function isUnderstood(reading: Reading<unknown>): boolean {
  return reading.kind === 'command' || reading.question !== undefined;
}
