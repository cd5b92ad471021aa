/** The rats' settings and state: which are where, and what they hold. */

import { z } from 'zod';
import { canSee, settingsOf } from '../../feature.ts';
import type { Character, Content } from '../../house/content.ts';
import { type Container, type Item, lookUp } from '../../house/content.ts';
import { linesSchema, wording } from '../../house/lines.ts';
import { characterSchema } from '../../house/things.ts';
import { byDifficulty, count, moment, seconds, share } from '../../house/tuning.ts';
import { articleFor } from '../../prose.ts';
import type { Game } from '../../run.ts';
import { itemsAt } from '../../world/items.ts';

const footfall = z.strictObject({
  heardRoomsAway: count,
  /** A rat that hears it takes its next step within this long. */
  hurrySeconds: seconds.optional(),
  /** How long a rat in the room takes to notice somebody who came in this way. */
  unnoticedSeconds: count,
});

export const ratsSettings = z.strictObject({
  characters: z.record(z.string(), characterSchema.extend({ startRoom: z.string() })),
  /** A container. */
  nest: z.string(),
  /** The first so many are in the house. */
  count: byDifficulty(count).prefault({ easy: 1, normal: 2, hard: 3, nightmare: 4 }),
  /** From the warning to the pounce. */
  warningSeconds: byDifficulty(seconds).prefault({ easy: 24, normal: 18, hard: 10, nightmare: 7 }),
  /** After a miss, or a trip to the nest. */
  restSeconds: byDifficulty(count).prefault({ easy: 180, normal: 120, hard: 45, nightmare: 15 }),
  /** That a rat with nothing to go on heads for the player anyway. */
  stalkChance: byDifficulty(share).prefault({ easy: 0, normal: 0, hard: 0.25, nightmare: 0.75 }),
  stealChance: share.default(0.5),
  moveSeconds: seconds.default(30),
  /** A thief is quicker. */
  getawaySeconds: seconds.default(14),
  fearSeconds: z
    .strictObject({ flashlight: seconds, shout: seconds })
    .default({ flashlight: 60, shout: 30 }),
  shoutSeconds: count.default(10),
  noise: z.strictObject({ walk: footfall, run: footfall, sneak: footfall }).default({
    walk: { heardRoomsAway: 1, unnoticedSeconds: 0 },
    run: { heardRoomsAway: 3, hurrySeconds: 4, unnoticedSeconds: 0 },
    sneak: { heardRoomsAway: 0, unnoticedSeconds: 25 },
  }),
  lines: linesSchema({
    ratHere: 'The [{rat}] is here.',
    ratHasLoot: 'The [{rat}] is here, with your [{item}|take {item}].',
    ratUnseen: 'You are not alone in here.',
    ratFelt: 'It is too dark to tell, and it will not keep still.',
    ratsNextDoor: 'Something is moving next door.',
    squeak: 'The [{rat}] is looking at your pockets.',
    squeakInTheDark: 'A [{pest}] is creeping up on you in the dark.',
    miss: 'The {rat} makes a grab, and misses.',
    steal: 'The {rat} has your {item}!',
    ratLeaves: 'The {rat} goes {direction}.',
    thiefLeaves: 'The {rat} takes your {item} [{direction}|go {direction}].',
    stash: 'The {rat} puts your {item} in the [{nest}].',
    stashFromAfar: 'The {rat} sends your {item} to the {nest} by another way.',
    ratHears: 'Something heard that, and is on its way.',
    dazzle: 'The {rat} bolts from the light.',
    shout: 'You shout, and the {pests} scatter.',
    shoutTerms: 'No {pest} will show itself for {seconds} seconds. That cost you {cost}.',
    firstWarning: '{Pests} steal {haul}. Move on quickly, or {scare}.',
    nothingStolen:
      'No {pest} is carrying anything of yours. What they take ends up in their {nest}.',
    nothingToScare: 'Nothing here is impressed.',
  }),
});

const ratSchema = z.object({
  room: z.string(),
  movesAtMs: moment,
  /** A scared rat is inside the walls until then. */
  hidesUntilMs: moment,
  /** One that has just missed or been home leaves the player alone until then. */
  restsUntilMs: moment,
  /** Where it last heard footsteps. */
  heard: z.string().optional(),
  /** Lasts while it shares a room with the player. The one pounce is deleted once made. */
  meeting: z.object({ pouncesAtMs: moment.optional() }).optional(),
});

export const ratsState = {
  rats: z.record(z.string(), ratSchema).default(() => ({})),
  /** By room: no rat enters before then. */
  clearUntilMs: z.record(z.string(), moment).default(() => ({})),
  /** No rat notices the player before then. */
  unnoticedUntilMs: moment.default(0),
};

export function habitsOf({ house }: Content): z.infer<typeof ratsSettings> {
  return settingsOf(house, 'rats');
}

function aPest({ house: { words } }: Content): string {
  return `${articleFor(words.pest)} ${words.pest}`;
}

export interface Rat {
  thing: Character;
  state: z.infer<typeof ratSchema>;
}

/** All but those hiding in the walls. */
export function ratsAbout({ content, run }: Game): Rat[] {
  return Object.entries(run.living.rats)
    .filter(([, state]) => state.hidesUntilMs <= run.elapsedMs)
    .map(([id, state]) => ({ thing: lookUp(content.characters, id), state }));
}

export function ratsHere(game: Game): Rat[] {
  return ratsAbout(game).filter(({ state }) => state.room === game.run.room);
}

export function lootOf(game: Game, { thing }: Rat): Item | undefined {
  return itemsAt(game, `rat:${thing.id}`)[0];
}

export function thiefOf(game: Game, item: string): Rat | undefined {
  return ratsAbout(game).find(({ thing }) => game.run.places[item] === `rat:${thing.id}`);
}

export function nestOf({ content }: Game): Container {
  return lookUp(content.containers, habitsOf(content).nest);
}

export function rest({ content, run }: Game, { state }: Rat): void {
  state.restsUntilMs = run.elapsedMs + habitsOf(content).restSeconds[run.difficulty] * 1000;
}

/** Where a stolen item is now, to complete "It is …". */
export function whereStolen(game: Game, item: string): string | undefined {
  const { content, run } = game;
  const { id, name, room } = nestOf(game);
  const nest = `the ${name} in the ${lookUp(content.rooms, room).name}`;
  if (thiefOf(game, item)) return `with ${aPest(content)}, on its way to ${nest}`;
  return run.places[item] === `container:${id}` ? `in ${nest}` : undefined;
}

/** What the room's description says of it. */
export function presenceOf(game: Game, rat: Rat): string {
  if (!canSee(game)) return wording(game, 'ratUnseen');
  const loot = lootOf(game, rat);
  return wording(game, loot ? 'ratHasLoot' : 'ratHere', {
    rat: rat.thing.name,
    item: loot?.name ?? '',
  });
}
