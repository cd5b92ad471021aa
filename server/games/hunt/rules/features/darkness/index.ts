/** Rooms without light, and a flashlight whose batteries run down. */
import { z } from 'zod';
import { pick } from '../../../../kit/random.ts';
import type { Errand } from '../../feature.ts';
import { canSee, type Feature, settingsOf, visitorsHere } from '../../feature.ts';
import { type Content, missing } from '../../house/content.ts';
import { linesSchema, wording } from '../../house/lines.ts';
import { count, DIFFICULTIES } from '../../house/tuning.ts';
import type { HuntView } from '../../hunt-view.ts';
import { oneOf } from '../../prose.ts';
import { here, waysFrom } from '../../world/rooms.ts';
import { LIGHT_ACTIONS, LIGHT_REACTIONS, LIGHT_VERBS } from './actions.ts';
import {
  darkAdvice,
  drain,
  flashlightOf,
  hasFlashlight,
  isAlwaysDark,
  isFlashlightLyingHere,
  isTooDark,
  isUnlit,
} from './light.ts';

export const darknessSettings = z.strictObject({
  /** An item that starts nowhere. The seed leaves it on the floor of one of `flashlightRooms`. */
  flashlight: z.string(),
  flashlightRooms: z.array(z.string()).min(1),
  batteries: z.array(z.string()).default([]),
  /** The difficulties on which every room indoors is dark. */
  darkOn: z.array(z.enum(DIFFICULTIES)).default(['nightmare']),
  adjustEyesSeconds: count.default(10),
  lines: linesSchema({ darkRoom: 'It is too dark to see.' }),
});

export const darknessState = {
  flashlight: z
    .object({ on: z.boolean(), percent: z.int().min(0).max(100) })
    .default(() => ({ on: false, percent: 100 })),
  /** The player has waited in this dark room long enough to see it. */
  eyesAdjusted: z.boolean().default(false),
};

export const darkness: Feature = {
  verbs: LIGHT_VERBS,
  actions: LIGHT_ACTIONS,
  reactions: LIGHT_REACTIONS,
  supplies: (house) => [settingsOf(house, 'darkness').flashlight],

  *check({ house, rooms, items }) {
    const { flashlight, batteries, flashlightRooms } = settingsOf(house, 'darkness');
    const path = ['features', 'darkness'];
    yield* missing(items, flashlight, ...path, 'flashlight');
    for (const id of batteries) yield* missing(items, id, ...path, 'batteries');
    for (const id of flashlightRooms) yield* missing(rooms, id, ...path, 'flashlightRooms');
  },

  start({ content, run }) {
    const { flashlight, flashlightRooms } = settingsOf(content.house, 'darkness');
    const room = pick(run.living.random, flashlightRooms);
    run.places = { ...run.places, [flashlight]: `room:${room}` };
    run.foundIn = { ...run.foundIn, [flashlight]: room };
  },

  arrive(game) {
    const { living } = game.run;
    living.eyesAdjusted = false;
    return living.flashlight.on && hasFlashlight(game) && isUnlit(game) ? drain(game) : undefined;
  },

  blindness(game) {
    if (!isTooDark(game)) return undefined;
    const ways = oneOf(here(game).exits.map(({ direction }) => `[${direction}|go ${direction}]`));
    return {
      description: `${wording(game, 'darkRoom')} You can feel your way ${ways}.`,
      advice: darkAdvice(game),
      withinReach: isFlashlightLyingHere(game) ? [flashlightOf(game)] : [],
    };
  },

  urgentItems: (game) => (isAlwaysDark(game) ? [flashlightOf(game).id] : []),

  show(game, view) {
    const { paused, living } = game.run;
    view.room.beam = !paused && isUnlit(game) && canSee(game);
    if (!hasFlashlight(game)) return;
    const { name } = flashlightOf(game);
    const hasTarget = !paused && canSee(game) && visitorsHere(game).some(({ dazzle }) => dazzle);
    const command = living.flashlight.on && !hasTarget ? `turn off ${name}` : `use ${name}`;
    view.flashlight = { command, ...living.flashlight };
  },

  reflex: findLight,
};

function findLight(content: Content, { room, flashlight }: HuntView): Errand | undefined {
  const id = settingsOf(content.house, 'darkness').flashlight;
  const lying = room.things.find((thing) => thing.id === id);
  if (lying) return { room: room.id, command: lying.command };
  if (!room.dark) return undefined;
  if (flashlight?.percent) return { room: room.id, command: 'turn on' };
  const said = room.description.map(({ text }) => text).join('');
  const source = [...content.rooms.values()].find(({ name }) => said.includes(`in the ${name}.`));
  const isNear = source && waysFrom(content, room.id).get(source.id)?.length === 1;
  return isNear ? { room: source.id } : { room: room.id, command: 'adjust eyes' };
}
