import { z } from 'zod';

export const randomSchema = z.union([
  z.object({ words: z.array(z.number()).readonly() }),
  z.object({ key: z.string(), draws: z.int().nonnegative() }),
]);

const ms = z.int().nonnegative();

const ratSchema = z.object({
  room: z.string(),
  movesAtMs: ms,
  /** A scared rat is inside the walls until then. */
  hidesUntilMs: ms,
  /** One that has just missed or been home leaves the player alone until then. */
  restsUntilMs: ms,
  /** Where it last heard footsteps. */
  heard: z.string().optional(),
  /** Lasts while it shares a room with the player. The one pounce is deleted once made. */
  meeting: z.object({ pouncesAtMs: ms.optional() }).optional(),
});

/** The rats, the light and the night's events. Times are on the scale of `run.elapsedMs`. */
export const livingSchema = z.object({
  /** The house rolls its own dice, so that nothing it does can change what the seed hid. */
  random: randomSchema,
  rats: z.record(z.string(), ratSchema),
  /** By room: no rat enters before then. */
  clearUntilMs: z.record(z.string(), ms),
  /** No rat notices the player before then. */
  unnoticedUntilMs: ms,
  flashlight: z.object({ on: z.boolean(), percent: z.int().min(0).max(100) }),
  /** The player has waited in this dark room long enough to see it. */
  eyesAdjusted: z.boolean(),
  gustAtMs: ms,
  heldDoor: z.object({ between: z.array(z.string()), untilMs: ms }).optional(),
  powerCutAtMs: ms,
  power: z.enum(['on', 'cut', 'restored']),
  /** Present once it has come. */
  ghost: z.object({ untilMs: ms, clue: z.string() }).optional(),
  knockAtMs: ms,
  trickOrTreater: z.enum(['coming', 'waiting', 'gone']),
  /** By line: how often it has been said. */
  said: z.record(z.string(), z.int().nonnegative()),
});

export type Living = z.infer<typeof livingSchema>;
export type RatState = z.infer<typeof ratSchema>;
