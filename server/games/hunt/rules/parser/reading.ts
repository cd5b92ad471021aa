/** What the parser makes of a step, and what it remembers for the next one. */
import { z } from 'zod';
import type { ReplyOutcome } from '../hunt-view.ts';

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

const words = z.array(z.string());

/** Why a reading may not be what the player wants done, the gravest reason first. */
const DOUBTS = ['question', 'unsure', 'repaired', 'guessed'] as const;
export type Doubt = (typeof DOUBTS)[number];

const doubt = z.enum(DOUBTS).optional();

/** A command with a hole in it. Filling the hole leaves it as doubtful as it was. */
const gapSchema = z.object({ before: words, after: words, doubt });

const questionSchema = z.object({
  options: z.array(z.object({ label: z.string(), command: z.string(), vocabulary: words })),
  /** Where the answer goes, when the question is open. */
  gap: gapSchema.optional(),
  /** The steps of the chain that the question interrupted. */
  rest: z.array(words).optional(),
  /** It lifted a pause so as to be seen, and its answer brings the pause back. */
  interruptsPause: z.boolean().optional(),
});

/** What the parser keeps from one command to the next. */
export const memorySchema = z.object({
  /** Ids of the things last named. */
  it: words,
  /** The last command understood, for "again". */
  last: words.optional(),
  lastDoubt: doubt,
  /** The last command without its unknown word, for "oops". */
  slip: gapSchema.optional(),
  question: questionSchema.optional(),
});

export type Memory = z.infer<typeof memorySchema>;
export type Gap = z.infer<typeof gapSchema>;
export type Question = z.infer<typeof questionSchema>;

export function gapAt(command: readonly string[], start: number, end: number): Gap {
  return { before: command.slice(0, start), after: command.slice(end) };
}

export function fill({ before, after }: Gap, filling: readonly string[]): string[] {
  return [...before, ...filling, ...after];
}

export function gravest(...doubts: (Doubt | undefined)[]): Doubt | undefined {
  return DOUBTS.find((doubt) => doubts.includes(doubt));
}
