import { z } from 'zod';

const text = z.string().min(1);

export const eggSchema = z.strictObject({
  id: text,
  title: text,
  room: text,
  /** Any of these verbs finds it, when done to the fixture of that name. */
  verbs: z.array(text).min(1),
  fixture: text,
  /** Said in place of the verb's usual reply. */
  text,
  hint: text,
});
