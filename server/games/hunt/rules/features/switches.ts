/** Light switches, so that a player can darken a room and read what glows in it. */

import { z } from 'zod';
import { done, type Reaction, type Response, refused } from '../actions/action.ts';
import type { Feature } from '../feature.ts';
import { blindnessOf } from '../feature.ts';
import { linesSchema, wording } from '../house/lines.ts';
import type { Game } from '../run.ts';
import { describeRoom } from '../world/describe.ts';
import { here, isIndoors } from '../world/rooms.ts';

export const switchesSettings = z.strictObject({
  lines: linesSchema({
    lightsOff: 'You put out every light that you can reach.',
    noSwitch: 'There is no switch for the sky.',
    nothingGlows: 'Nothing in here glows.',
  }),
});

export const switchesState = {
  /** The player has darkened the room that they are in. */
  lightsOff: z.boolean().default(false),
};

const WAY_BACK = 'turn the lights back on';
const WANTS_LIGHT = ['turnOn', 'shine', 'search', 'adjustEyes'];

const switchOn: Reaction = (game, { verb }) => {
  if (!game.run.living.lightsOff || !WANTS_LIGHT.includes(verb)) return undefined;
  game.run.living.lightsOff = false;
  return { ...done(`Click.\n${describeRoom(game)}`), sound: 'click' };
};

function switchOff(game: Game): Response {
  const { content, run } = game;
  if (!isIndoors(content, run.room)) return refused(wording(game, 'noSwitch'));
  const glowing = here(game).fixtures.filter(({ glow }) => glow);
  if (glowing.length === 0) {
    return done(
      `${wording(game, 'lightsOff')} ${wording(game, 'nothingGlows')} You put them on again.`,
    );
  }
  run.living.lightsOff = true;
  run.noticed = [...new Set([...run.noticed, ...glowing.map(({ id }) => id)])];
  const glows = glowing.map(({ glow }) => glow);
  const text = [wording(game, 'lightsOff'), ...glows, blindnessOf(game)?.advice].join('\n');
  return { ...done(text), sound: 'click' };
}

export const switches: Feature = {
  verbs: { turnOn: { patterns: ['lights|light on', 'turn|switch|put light|lights back on'] } },
  actions: { lightsOff: switchOff },
  reactions: [switchOn],

  arrive({ run }) {
    run.living.lightsOff = false;
    return undefined;
  },

  blindness({ run }) {
    if (!run.living.lightsOff) return undefined;
    const advice = `You can [${WAY_BACK}|turn on the lights].`;
    return { description: 'The lights are off.', advice, withinReach: [] };
  },

  reflex(_, { room }) {
    const isOff = room.description.some(({ text }) => text === WAY_BACK);
    return isOff ? { room: room.id, command: 'turn on the lights' } : undefined;
  },
};
