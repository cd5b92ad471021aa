/** Secret ways between two rooms, which open for whoever meddles with the right fixture. */

import { z } from 'zod';
import { done, type Reaction } from '../actions/action.ts';
import { stepInto } from '../actions/moving.ts';
import type { Feature } from '../feature.ts';
import { settingsOf } from '../feature.ts';
import { linesSchema, wording } from '../house/lines.ts';
import { numberOf } from '../house/tuning.ts';
import { describeRoom } from '../world/describe.ts';
import { waysFrom } from '../world/rooms.ts';

const text = z.string().min(1);

const endSchema = z.strictObject({
  room: text,
  fixture: text,
  /** Those that work it, beside "use", "open" and "enter". */
  verbs: z.array(text).default([]),
  /** The journey, from this end. */
  text,
});

export const passagesSettings = z.strictObject({
  between: z.array(z.tuple([endSchema, endSchema])).min(1),
  lines: linesSchema({ passageBack: 'The [{fixture}|use {fixture}] will take you back.' }),
});

const WAYS_IN = ['use', 'open', 'goThrough', 'lookInside', 'search'];

const takePassage: Reaction = (game, { verb, object }) => {
  const { content, run } = game;
  const { between } = settingsOf(content.house, 'passages');
  for (const [from, to] of between.flatMap(([a, b]) => [[a, b] as const, [b, a] as const])) {
    const isHere = from.room === run.room && from.fixture === object?.name;
    if (!isHere || ![...WAYS_IN, ...from.verbs].includes(verb)) continue;
    const news = stepInto(game, to.room, 'sneak');
    const back = wording(game, 'passageBack', { fixture: to.fixture });
    const text = [`${from.text} ${back}`, ...news, describeRoom(game)].join('\n');
    return { ...done(text), effortSeconds: numberOf(game, 'walkSeconds'), sound: 'door' };
  }
  return undefined;
};

export const passages: Feature = {
  reactions: [takePassage],

  /** One that went round a locked door could strand a player on its far side from the key. */
  *check(content) {
    for (const [index, ends] of settingsOf(content.house, 'passages').between.entries()) {
      const path = ['features', 'passages', 'between', index];
      const lost = ends.find(
        ({ room, fixture }) =>
          !content.rooms.get(room)?.fixtures.some(({ name }) => name === fixture),
      );
      if (lost) yield { path, message: `there is no "${lost.fixture}" in "${lost.room}"` };
      else if (!waysFrom(content, ends[0].room, ({ door }) => !door).has(ends[1].room)) {
        yield { path, message: 'it cannot go round a locked door' };
      }
    }
  },
};
