import { z } from 'zod';

const count = z.int().nonnegative();

/** In points, except where the name says otherwise. */
export const bonusesSchema = z.strictObject({
  perSecondLeft: count,
  completion: count,
  perfect: count,
  /** From the `fromLength`th candy of one size in a row, each pays one `step` more than the last. */
  combo: z.strictObject({ fromLength: z.int().min(2), step: count }),
  /** For a candy found soon after the one before, in another room. */
  speed: z.strictObject({ withinSeconds: count, points: count }),
  perfectRoom: count,
  noHints: count,
  allEggs: count,
  noEatingFactor: z.number().min(1),
});

export const achievementsSchema = z.strictObject({
  speedRunnerSeconds: count,
  hoarderItems: count,
  sugarRushCandies: count,
});
