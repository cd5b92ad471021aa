import { z } from 'zod';

const words = z.array(z.string());

/** A command with a hole in it. */
const gapSchema = z.object({ before: words, after: words });

const questionSchema = z.object({
  options: z.array(z.object({ label: z.string(), command: z.string(), vocabulary: words })),
  /** Where the answer goes, when the question is open. */
  gap: gapSchema.optional(),
  /** The steps of the chain that the question interrupted. */
  rest: z.array(words).optional(),
});

/** What the parser keeps from one command to the next. */
export const memorySchema = z.object({
  /** Ids of the things last named. */
  it: words,
  /** The last command understood, for "again". */
  last: words.optional(),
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
