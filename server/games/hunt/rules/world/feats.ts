import { z } from 'zod';

/** Each candy's first time in the player's hands, in order. The small bonuses all follow from it. */
export const findsSchema = z.array(z.object({ id: z.string(), atMs: z.int().nonnegative() }));

/** What happens once in a run and cannot be taken back. */
export const featsSchema = z.array(z.enum(['list-without-eating', 'all-eggs', 'house-emptied']));

export type Find = z.infer<typeof findsSchema>[number];
