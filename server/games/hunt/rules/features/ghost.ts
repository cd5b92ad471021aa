/** A guide who comes once, late in the hunt, with a clue that does not count as a hint. */
import { z } from 'zod';
import { type Feature, settingsOf } from '../feature.ts';
import { lookUp } from '../house/content.ts';
import { line, linesSchema, wording } from '../house/lines.ts';
import { characterSchema } from '../house/things.ts';
import { byDifficulty, moment, seconds } from '../house/tuning.ts';
import { announce } from '../transcript.ts';
import { bestLead } from '../world/leads.ts';
import { secondsLeft } from '../world/time.ts';

export const ghostSettings = z.strictObject({
  character: characterSchema,
  atSecondsLeft: byDifficulty(seconds).prefault({
    easy: 300,
    normal: 300,
    hard: 300,
    nightmare: 150,
  }),
  staySeconds: seconds.default(25),
  lines: linesSchema({
    ghostComes: 'The [{name}] appears, with a word of advice.',
    ghostHere: 'The [{name}] keeps you company.',
    ghostStumped: 'You have left me nothing to say.',
    ghostGoes: 'The {name} fades away.',
  }),
});

export const ghostState = {
  /** Present once it has come. */
  ghost: z.object({ untilMs: moment, clue: z.string() }).optional(),
};

export const ghost: Feature = {
  characters: (house) => ({ ghost: settingsOf(house, 'ghost').character }),

  tick(game) {
    const { content, run } = game;
    const { character, atSecondsLeft, staySeconds } = settingsOf(content.house, 'ghost');
    const blanks = { name: character.name };
    if (run.living.ghost?.untilMs === run.elapsedMs)
      announce(game, line(game, 'ghostGoes', blanks));
    if (run.living.ghost || secondsLeft(run) > atSecondsLeft[run.difficulty]) return;
    const [, clue = line(game, 'ghostStumped')] = bestLead(game)?.steps ?? [];
    run.living.ghost = { untilMs: run.elapsedMs + staySeconds * 1000, clue };
    announce(game, `${line(game, 'ghostComes', blanks)}\n“${clue}”`, 'ghost');
  },

  visitors(game) {
    const { living, elapsedMs } = game.run;
    if (!living.ghost || elapsedMs >= living.ghost.untilMs) return [];
    const thing = lookUp(game.content.characters, 'ghost');
    const presence = wording(game, 'ghostHere', { name: thing.name });
    return [{ kind: 'ghost', thing, presence, news: `“${living.ghost.clue}”`, glows: true }];
  },
};
