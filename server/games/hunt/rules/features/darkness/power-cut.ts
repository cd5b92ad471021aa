/** The lights fail once, for a while or until somebody mends the fuse. It needs `darkness`. */
import { z } from 'zod';
import { done, type Reaction, refused } from '../../actions/action.ts';
import { blindnessOf, type Feature, settingsOf } from '../../feature.ts';
import { missing } from '../../house/content.ts';
import { line, linesSchema, wording } from '../../house/lines.ts';
import { moment, rangeOf, seconds, share } from '../../house/tuning.ts';
import type { Game } from '../../run.ts';
import { announce } from '../../transcript.ts';
import { drawMoment } from '../../world/time.ts';
import { isAlwaysDark, isUnlit } from './light.ts';

export const powerCutSettings = z.strictObject({
  atShareOfClock: rangeOf(share).default([0.6, 0.72]),
  seconds: seconds.default(25),
  /** Doing any of these verbs to this fixture ends it early. */
  fuse: z
    .strictObject({ room: z.string(), fixture: z.string(), verbs: z.array(z.string()) })
    .optional(),
  lines: linesSchema({
    powerCut: 'The lights go out.',
    powerCutFromOutside: 'Every window goes dark at once.',
    powerBack: 'The lights come back on.',
    fuseIsFine: 'You try a switch, and think better of it.',
  }),
});

export const powerCutState = {
  powerCutAtMs: moment.default(0),
  power: z.enum(['on', 'cut', 'restored']).default('on'),
};

const mendFuse: Reaction = (game, { verb, object }) => {
  const { content, run } = game;
  const { fuse } = settingsOf(content.house, 'powerCut');
  if (run.room !== fuse?.room || object?.name !== fuse.fixture || !fuse.verbs.includes(verb)) {
    return undefined;
  }
  if (run.living.power !== 'cut') return refused(wording(game, 'fuseIsFine'));
  return { ...done(`You throw the big switch. ${restorePower(game)}`), sound: 'power' };
};

export const powerCut: Feature = {
  *check({ house, rooms, grammar }) {
    const { fuse } = settingsOf(house, 'powerCut');
    const path = ['features', 'powerCut'];
    if (!house.features.darkness) yield { path, message: 'it needs the darkness feature too' };
    if (!fuse) return;
    if (!rooms.get(fuse.room)?.fixtures.some(({ name }) => name === fuse.fixture)) {
      const message = `there is no "${fuse.fixture}" in "${fuse.room}"`;
      yield { path: [...path, 'fuse', 'fixture'], message };
    }
    const verbs = new Set(Object.keys(grammar.verbs));
    for (const verb of fuse.verbs) yield* missing(verbs, verb, ...path, 'fuse', 'verbs');
  },

  start(game) {
    const { atShareOfClock } = settingsOf(game.content.house, 'powerCut');
    game.run.living.powerCutAtMs = drawMoment(game, atShareOfClock);
  },

  tick(game) {
    const { content, run } = game;
    const { living } = run;
    if (isAlwaysDark(game) || run.elapsedMs < living.powerCutAtMs) return;
    const endsAtMs = living.powerCutAtMs + settingsOf(content.house, 'powerCut').seconds * 1000;
    if (living.power === 'on') {
      living.power = 'cut';
      const news = line(game, isUnlit(game) ? 'powerCut' : 'powerCutFromOutside');
      announce(game, `${news}\n${blindnessOf(game)?.advice ?? ''}`, 'power');
    } else if (living.power === 'cut' && run.elapsedMs >= endsAtMs) {
      announce(game, restorePower(game), 'power');
    }
  },

  reactions: [mendFuse],
};

/** Returns what to say of it. */
function restorePower(game: Game): string {
  game.run.living.power = 'restored';
  return line(game, 'powerBack');
}
