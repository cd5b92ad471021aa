import { expect, test } from 'vitest';
import { integer, pick, seedRandom, shuffled } from '../../../../server/games/kit/random.ts';
import { BOT_SKILLS } from '../../../../server/games/lights-out/rules/bots/bot.ts';
import { CABIN_IDS } from '../../../../server/games/lights-out/rules/cabins/index.ts';
import { MODE_IDS } from '../../../../server/games/lights-out/rules/modes.ts';
import { beginSuddenDeath } from '../../../../server/games/lights-out/rules/sudden-death.ts';
import { sweep } from '../../../support/sweep.ts';
import { playing } from '../support.ts';
import { playOn, playOut, winsDuel } from './support.ts';

/** Worked out afresh, so that it shares no fault with the game's own geometry. */
function isMisplaced({ x, y }, { walls, furniture }) {
  const overlaps = ({ left, top, width, height }, reach) =>
    Math.abs(x - left - width / 2) < width / 2 + reach &&
    Math.abs(y - top - height / 2) < height / 2 + reach;
  return (
    !overlaps(walls, -19.99) ||
    furniture.some((piece) => piece.kind !== 'door' && overlaps(piece, 19.99))
  );
}

/** Most bot matches are over in a minute, so one in four is a slow one that meets the late rules. */
function lineUp(seed) {
  const random = seedRandom(seed);
  const slow = seed % 4 === 0;
  const mode = MODE_IDS[seed % MODE_IDS.length];
  const count = slow ? 2 : integer(random, 2, 4);
  const seats = shuffled(random, [0, 1, 2, 3]).slice(0, mode === 'teams' ? 4 : count);
  return {
    cabin: pick(random, CABIN_IDS),
    mode,
    skills: new Map(seats.map((seat) => [seat, slow ? 'sleepy' : pick(random, BOT_SKILLS)])),
    lives: slow ? 5 : integer(random, 1, 5),
    minutes: integer(random, 1, slow ? 2 : 5),
  };
}

function expectAllInPlace({ players, surroundings, tick }, seed) {
  const lost = players.find((player) => !player.out && isMisplaced(player, surroundings));
  if (lost) expect.fail(`Seed ${seed}, tick ${tick}: a player at ${lost.x}, ${lost.y}`);
}

test('every bot match ends, in any cabin and mode, with nobody ever in the furniture or outside the walls', async ({
  annotate,
}) => {
  const met = { powerUps: new Set(), counselor: new Set(), suddenDeath: new Set() };
  for (const seed of sweep(500)) {
    const { skills, ...settings } = lineUp(seed);
    const afterTick = (state) => {
      expectAllInPlace(state, seed);
      if (state.powerUps.length > 0) met.powerUps.add(seed);
      if (state.counselor) met.counselor.add(seed);
      if (state.suddenDeathAt !== undefined) met.suddenDeath.add(seed);
    };
    expect(playOut(skills, seed, { ...settings, afterTick }), `seed ${seed}`).toBeDefined();
  }
  expect(met.powerUps.size).toBeGreaterThan(0);
  expect(met.counselor.size).toBeGreaterThan(0);
  await annotate(
    Object.entries(met)
      .map(([rule, { size }]) => `${rule} in ${size}`)
      .join(', '),
  );
});

test('bots settle sudden death, however far the walls have closed', async ({ annotate }) => {
  const seeds = sweep(180);
  const settled = seeds.filter((seed) => {
    const { skills, cabin, mode } = lineUp(seed);
    const match = playing({ cabin, mode, seats: [...skills.keys()], seed });
    beginSuddenDeath(match.state, match.state.players);
    const { state } = match.wait(5 * (seed % 9));
    return playOn(state, skills, seed, () => expectAllInPlace(state, seed)).winners.length > 0;
  });
  await annotate(`${settled.length} of ${seeds.length} had a winner`);
  expect(settled.length / seeds.length).toBeGreaterThan(0.8);
});

test.for([
  { better: 'sleepy', worse: 'idle', share: 0.9 },
  { better: 'wakeful', worse: 'sleepy', share: 0.65 },
  { better: 'nocturnal', worse: 'wakeful', share: 0.65 },
])('$better beats $worse in at least $share of duels', async (duel, { annotate }) => {
  const seeds = sweep(200);
  const wins = seeds.filter((seed) => winsDuel(duel.better, duel.worse, seed)).length;
  await annotate(`${wins} of ${seeds.length}`);
  expect(wins / seeds.length).toBeGreaterThanOrEqual(duel.share);
});

test.for(BOT_SKILLS)(
  '%s bots are lit often enough to be found, but not always',
  async (skill, { annotate }) => {
    const ticks = { lit: 0, all: 0 };
    const afterTick = ({ players, phase }) => {
      const standing = players.filter((player) => !player.out && phase === 'playing');
      ticks.all += standing.length;
      ticks.lit += standing.filter((player) => player.light !== 'off').length;
    };
    const skills = new Map([0, 1, 2, 3].map((seat) => [seat, skill]));
    for (const seed of sweep(30)) playOut(skills, seed, { afterTick });
    await annotate(`lit ${Math.round((100 * ticks.lit) / ticks.all)}% of the time`);
    expect(ticks.lit / ticks.all).toBeGreaterThan(0.3);
    expect(ticks.lit / ticks.all).toBeLessThan(0.85);
  },
);

test('the same seed gives the same match, and another seed a different one', () => {
  const skills = new Map(BOT_SKILLS.entries());
  expect(playOut(skills, 1)).toEqual(playOut(skills, 1));
  expect(playOut(skills, 1)).not.toEqual(playOut(skills, 2));
});
