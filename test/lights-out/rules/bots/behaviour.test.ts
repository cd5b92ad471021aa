import { expect, test } from 'vitest';
import { ticksIn } from '../../../../server/arena/protocol/arena-game.ts';
import { distance } from '../../../../server/games/kit/geometry.ts';
import { BOT_SKILLS, createBot } from '../../../../server/games/lights-out/rules/bots/bot.ts';
import { TRAITS } from '../../../../server/games/lights-out/rules/bots/traits.ts';
import { pause, resume } from '../../../../server/games/lights-out/rules/match.ts';
import { sweep } from '../../../support/sweep.ts';
import { P1, P2, playing, WEST } from '../support.ts';
import { inputsOf } from './support.ts';

/** A bot in P1's seat, against a P2 that the test moves by hand. */
function withBot(skill, seed) {
  const match = playing({ seed });
  const bots = new Map([[P1, createBot(skill, seed)]]);
  /** Returns the bot's input for each tick. */
  const run = (ticks) =>
    Array.from({ length: ticks }, () => {
      const inputs = inputsOf(bots, match.state);
      match.tick(...inputs.map(({ seat, input }) => [seat, input]));
      return inputs[0]?.input;
    });
  return { match, run, bot: match.player(P1) };
}

/** How many ticks pass before a change to the world changes what the bot does: -1 for never. */
function ticksToNotice(skill, seed, change) {
  const [calm, changed] = [withBot(skill, seed), withBot(skill, seed)];
  for (const { match, run } of [calm, changed]) {
    // A different wait for each seed, so that the change falls at every point between looks.
    run(ticksIn(4) + seed);
    match.place(P1, 400, 280);
  }
  change(changed.match);
  const [before, after] = [calm, changed].map(({ run }) => run(ticksIn(1.5)));
  return before.findIndex((input, tick) => JSON.stringify(input) !== JSON.stringify(after[tick]));
}

const SURPRISES = {
  'a light': (match) =>
    Object.assign(match.place(P2, 600, 200).player(P2), {
      light: 'on',
      switchedOn: true,
      litAt: match.state.tick,
    }),
  'a power-up': (match) => match.state.powerUps.push({ kind: 'extraHeart', x: 400, y: 150 }),
};

test.for(BOT_SKILLS)('a %s bot reacts, and never sooner than its reaction time', (skill) => {
  for (const [name, surprise] of Object.entries(SURPRISES)) {
    const delays = [0, 1, 2, 3, 4, 5].map((seed) => ticksToNotice(skill, seed, surprise));
    expect(Math.min(...delays), name).toBe(TRAITS[skill].reactionTicks);
  }
  expect(TRAITS[skill].reactionTicks).toBeGreaterThanOrEqual(ticksIn(0.25));
});

test('a bot knows nothing of a rival who is dark and silent', () => {
  const movesUnseen = (match) => match.place(P2, 1100, 700);
  for (const seed of sweep(60)) expect(ticksToNotice('nocturnal', seed, movesUnseen)).toBe(-1);
});

test.for(BOT_SKILLS)('a %s bot walks round furniture to fetch a pillow', (skill) => {
  const { match, run, bot } = withBot(skill, 1);
  bot.hasPillow = false;
  run(ticksIn(3.5));
  expect(bot.hasPillow).toBe(true);
  expect(match.timesOf('pickup')).toHaveLength(1);
});

test.for([
  [470, 400, 730, 400],
  [600, 470, 600, 330],
  [940, 40.5, 1100, 40],
  [200, 780, 200, 590],
])('a bot at %d, %d takes a power-up past the furniture at %d, %d', ([fromX, fromY, x, y]) => {
  const { match, run, bot } = withBot('nocturnal', 1);
  match.place(P1, fromX, fromY).state.powerUps.push({ kind: 'extraHeart', x, y });
  run(ticksIn(2.5));
  expect(bot.hearts).toBe(4);
});

test('the sharpest bot mostly dodges a long throw, and the sleepiest never does', () => {
  const hitsOn = (skill) =>
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].filter((seed) => {
      const { match, run, bot } = withBot(skill, seed);
      match.place(P1, 400, 280).place(P2, 750, 280, WEST).toggleLight(P2).throw(P2);
      run(ticksIn(1));
      return bot.hearts < 3;
    }).length;
  expect(hitsOn('sleepy')).toBe(10);
  expect(hitsOn('nocturnal')).toBeLessThanOrEqual(3);
});

test('a bot runs from the Counselor, who would otherwise catch it', () => {
  for (const seed of sweep(100)) {
    const { match, run, bot } = withBot('nocturnal', seed);
    match.state.counselorDueAt = match.state.tick + 1;
    match.tick();
    const { counselor } = match.state;
    const inTheOpen = [
      { x: 400, y: 280 },
      { x: 800, y: 520 },
    ].find((place) => distance(place, counselor) < 500);
    match.place(P1, inTheOpen.x, inTheOpen.y);
    run(ticksIn(6));
    expect(bot.tally.caughtByCounselor, `seed ${seed}`).toBe(0);
  }
});

test('a bot waits out a pause, and then plays on', () => {
  const { match, run } = withBot('wakeful', 1);
  run(ticksIn(2));
  pause(match.state, P2);
  expect(run(ticksIn(5)).filter(Boolean)).toEqual([]);
  resume(match.state, P2);
  expect(run(ticksIn(1)).every(Boolean)).toBe(true);
});
