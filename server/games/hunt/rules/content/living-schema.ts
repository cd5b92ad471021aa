import { z } from 'zod';
import { DIFFICULTIES } from '../difficulty.ts';
import { thingSchema } from './thing-schema.ts';

const text = z.string().min(1);
const count = z.int().nonnegative();
const seconds = z.int().positive();
const share = z.number().min(0).max(1);

/** The seed picks from between the two. */
function rangeOf(end: z.ZodNumber) {
  return z.tuple([end, end]).refine(([min, max]) => min <= max, 'the smaller comes first');
}

/** Ways to say one thing, used in turn. Each may have these blanks, written as `{rat}`. */
function wordings(...blanks: string[]) {
  const isFillable = (line: string): boolean =>
    [...line.matchAll(/\{(.*?)\}/g)].every(([, blank = '']) => blanks.includes(blank));
  const message = `the blanks allowed here are: ${blanks.join(', ') || 'none'}`;
  return z.array(text.refine(isFillable, message)).min(1);
}

const linesSchema = z.strictObject({
  ratHere: wordings('rat'),
  squeak: wordings('rat'),
  squeakInTheDark: wordings(),
  miss: wordings('rat'),
  steal: wordings('rat', 'candy'),
  ratLeaves: wordings('rat', 'direction'),
  thiefLeaves: wordings('rat', 'candy', 'direction'),
  stash: wordings('rat', 'candy'),
  stashFromAfar: wordings('rat', 'candy'),
  ratHears: wordings(),
  dazzle: wordings('rat'),
  shout: wordings(),
  darkRoom: wordings(),
  gust: wordings('direction'),
  gustEnds: wordings('direction'),
  powerCut: wordings(),
  powerCutFromOutside: wordings(),
  powerBack: wordings(),
  ghostComes: wordings(),
  ghostHere: wordings(),
  ghostStumped: wordings(),
  ghostGoes: wordings(),
  knock: wordings('room'),
  trickOrTreaterHere: wordings(),
  offer: wordings('gift'),
  trade: wordings('candy', 'gift'),
  trickOrTreaterGoes: wordings(),
});

export type LineName = keyof z.infer<typeof linesSchema>;

export const npcsSchema = z.strictObject({
  rats: z.record(z.string(), thingSchema.extend({ startRoom: text })),
  ratHabits: z.strictObject({
    /** A container. */
    nest: text,
    moveSeconds: seconds,
    /** A thief is quicker. */
    getawaySeconds: seconds,
    stealChance: share,
    fearSeconds: z.strictObject({ flashlight: seconds, shout: seconds }),
    difficulties: z.record(
      z.enum(DIFFICULTIES),
      z.strictObject({
        /** The first so many are in the house. */
        count,
        /** From the squeak to the pounce. */
        warningSeconds: seconds,
        /** After a miss, or a trip to the nest. */
        restSeconds: count,
        /** That a rat with nothing to go on heads for the player anyway. */
        stalkChance: share,
      }),
    ),
  }),
  ghost: thingSchema.extend({
    atSecondsLeft: z.record(z.enum(DIFFICULTIES), seconds),
    staySeconds: seconds,
  }),
  trickOrTreater: thingSchema.extend({
    room: text,
    /** An item that starts nowhere. */
    gift: text,
    atShareOfClock: rangeOf(share),
    staySeconds: seconds,
  }),
  lines: linesSchema,
});

export const lightSchema = z.strictObject({
  flashlight: text,
  /** The seed leaves it on the floor of one of these. */
  flashlightRooms: z.array(text).min(1),
  batteries: z.array(text),
  /** The difficulties on which every room indoors is dark. */
  darkOn: z.array(z.enum(DIFFICULTIES)),
  adjustEyesSeconds: count,
});

const footfall = z.strictObject({
  heardRoomsAway: count,
  /** A rat that hears it takes its next step within this long. */
  hurrySeconds: seconds.optional(),
  /** How long a rat in the room takes to notice somebody who came in this way. */
  unnoticedSeconds: count,
});

export const noiseSchema = z.strictObject({
  walk: footfall,
  run: footfall,
  sneak: footfall,
  shoutSeconds: count,
});

export const eventsSchema = z.strictObject({
  wind: z.strictObject({ everySeconds: rangeOf(seconds), holdSeconds: rangeOf(seconds.max(15)) }),
  powerCut: z.strictObject({
    atShareOfClock: rangeOf(share),
    seconds,
    /** Doing any of these verbs to this fixture ends it early. */
    fuse: z.strictObject({ room: text, fixture: text, verbs: z.array(text) }),
  }),
});
