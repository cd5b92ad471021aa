import { z } from 'zod';
import type { Camera } from './actions/photos.ts';
import { FEATURE_STATE } from './all-features.ts';
import { COSTUME_IDS } from './costumes.ts';
import type { Content } from './house/content.ts';
import { secretSchema } from './house/locks.ts';
import { DIFFICULTIES } from './house/tuning.ts';
import { memorySchema } from './parser/reading.ts';
import type { Host } from './saves.ts';
import { upgradeRun } from './upgrade.ts';

const placeSchema = z.union([
  z.templateLiteral(['room:', z.string()]),
  z.templateLiteral(['container:', z.string()]),
  z.templateLiteral(['rat:', z.string()]),
  z.enum(['bag', 'eaten', 'gone', 'nowhere']),
]);

export type Place = z.infer<typeof placeSchema>;

const ids = z.array(z.string());
const count = z.int().nonnegative();

const randomSchema = z.union([
  z.object({ words: z.array(z.number()).readonly() }),
  z.object({ key: z.string(), draws: count }),
]);

/** What the house does by itself. Times are on the scale of `elapsedMs`. */
export const livingSchema = z.object({
  /** The house has its own random stream, so that nothing it does can change what the seed hid. */
  random: randomSchema,
  /** By line: how often it has been said. */
  said: z.record(z.string(), count),
  ...FEATURE_STATE,
});

const replySchema = z.object({
  number: count,
  outcome: z.enum(['done', 'refused', 'question', 'unknown', 'event']),
  echo: z.string().optional(),
  heading: z.string().optional(),
  headingAt: count.optional(),
  sound: z.string().optional(),
  photo: z.string().optional(),
  paragraphs: z.array(z.array(z.object({ text: z.string(), command: z.string().optional() }))),
});

/** JSON Patch (RFC 6902), in the three operations that a comparison produces. */
const patchSchema = z
  .array(
    z.discriminatedUnion('op', [
      z.object({ op: z.enum(['add', 'replace']), path: z.string(), value: z.unknown() }),
      z.object({ op: z.literal('remove'), path: z.string() }),
    ]),
  )
  .readonly();

const runSchema = z.object({
  version: z.literal(2),
  difficulty: z.enum(DIFFICULTIES),
  seed: z.union([count, z.string()]),
  random: randomSchema,
  costume: z.enum(COSTUME_IDS).default('pyjamas'),
  /** False where the costume is only worn. */
  costumeActs: z.boolean().default(false),
  practice: z.boolean(),
  /** Time still passes for the house, but never runs out. */
  untimed: z.boolean(),
  /** The date whose daily challenge this is. */
  daily: z.iso.date().optional(),
  /** Present if it was begun from another player's challenge, which keeps it off the boards. */
  challenge: z.enum(['first-try', 'practice']).optional(),
  /** Present in a party's race. Its times are on the race's clock, which effort does not move. */
  race: z.object({ playedMs: count, discoveries: count, advancedAtMs: count }).optional(),
  undo: z.array(patchSchema),
  paused: z.boolean(),
  ended: z.enum(['home', 'time', 'everything']).optional(),
  /** Real time and effort together. */
  elapsedMs: count,
  /** The starting clock, and whatever eating has added. */
  allowedMs: count,
  room: z.string(),
  previousRoom: z.string().optional(),
  /** Deliberate scares only. */
  ratsScared: count,
  living: livingSchema,
  visited: ids,
  /** Where each item is. Nothing else records that, so no item can be in two places. */
  places: z.record(z.string(), placeSchema).readonly(),
  /** The container that the seed chose for each hidden item, which its clue goes on describing. */
  hiddenIn: z.record(z.string(), z.string()).readonly(),
  /** The room where each item began. What this run left out has none, and is at 'nowhere'. */
  foundIn: z.record(z.string(), z.string()).readonly(),
  /** By container: what the seed chose for its lock. */
  secrets: z.record(z.string(), secretSchema).readonly(),
  /** The locks met and the clues to them read. */
  noticed: ids,
  hintsUsed: count,
  /** By topic: how many of its hints have been given. */
  hintSteps: z.record(z.string(), count),
  /** The easter eggs found. */
  eggs: ids,
  /** Containers whose contents are on show. */
  opened: ids,
  unlocked: ids,
  list: ids,
  /** Present where a feature ticks the list, and carrying a thing does not. */
  ticked: ids.optional(),
  listCompletedAtMs: count.optional(),
  mostCarried: count,
  /** Each treasure's first time in the player's hands, in order. The small bonuses follow from it. */
  finds: z.array(z.object({ id: z.string(), atMs: count }).readonly()),
  /** What happens once in a run and cannot be taken back. */
  feats: z.array(z.enum(['list-without-eating', 'all-eggs', 'house-emptied'])),
  memory: memorySchema,
  transcript: z.array(replySchema.readonly()),
});

export type Run = z.infer<typeof runSchema>;

/** What every rule is given. */
export interface Game {
  content: Content;
  run: Run;
  /** Present while a typed line is carried out. */
  host?: Host;
  camera?: Camera;
}

const compiledRunSchema = z.compile(runSchema, { strict: true });

/** Takes parsed JSON, and throws unless it is a run of this version or an earlier one. */
export function readRun(stored: unknown): Run {
  return compiledRunSchema.parse(upgradeRun(stored));
}
