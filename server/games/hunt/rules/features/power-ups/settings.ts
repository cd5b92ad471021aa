/** What a house may say about its power-ups, and what a run keeps of them. */
import { z } from 'zod';
import { linesSchema } from '../../house/lines.ts';
import { byDifficulty, count, moment, seconds } from '../../house/tuning.ts';
import type { Run } from '../../run.ts';

export const KINDS = ['skates', 'specs', 'magnet', 'stethoscope'] as const;
export type Kind = (typeof KINDS)[number];

export const powerUpsSettings = z.strictObject({
  /** The seed picks from these, leaving out any that would have nothing to work on. */
  kinds: z
    .array(z.enum(KINDS))
    .min(1)
    .default(() => [...KINDS]),
  /** How many lie about, each in a room of its own. No kind comes twice. */
  count: byDifficulty(count).prefault({ easy: 3, normal: 2, hard: 2, nightmare: 2 }),
  skatesSeconds: seconds.max(600).default(120),
  specsSeconds: seconds.max(600).default(90),
  lines: linesSchema({
    skatesOn: 'You buckle on the skates, and your feet leave without you. You catch them up.',
    skatesOff: 'A wheel comes off, and then the other seven. You are back on foot.',
    specsOn: 'You put on the specs. You try not to look at your own lunch.',
    specsOff: 'The X-ray specs fizzle out. Everything puts its outsides back on.',
    magnetPulls: 'The magnet hums. There is a distant rattling, which stops being distant.',
    magnetSpent: 'The magnet has pulled a muscle as well, and retires.',
    stethoscopeListens: 'You ask the {thing} to say “ah”. It tells you everything.',
    stethoscopeSpent: 'The stethoscope is struck off for gossiping.',
  }),
});

export const powerUpsState = {
  /** By kind: when each that is working wears off. */
  poweredUntilMs: z.partialRecord(z.enum(KINDS), moment).optional(),
};

export function isActive(run: Run, kind: Kind): boolean {
  return run.living.poweredUntilMs?.[kind] !== undefined;
}
