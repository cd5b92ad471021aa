import { z } from 'zod';

/** A verb of the genre that only ever answers, and is understood however its sentence goes on. */
export const customarySchema = z.strictObject({
  words: z.string().regex(/^[a-z|]+$/),
  /** `{object}` is the thing's name. */
  reply: z.string(),
  /** The same, when the verb is given nothing to act on. */
  replyAlone: z.string().optional(),
  /** Whether the answer is a refusal, because nothing can come of the verb. */
  futile: z.boolean().optional(),
});

/** One whose only reply names a thing cannot do without it, and so asks which. */
export function patternsFor({
  words,
  reply,
  replyAlone = reply,
}: z.infer<typeof customarySchema>): string[] {
  const endings = replyAlone.includes('{object}') ? [] : ['', ' <text>'];
  return [' <object>', ...endings].map((ending) => words + ending);
}
