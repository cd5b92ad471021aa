import { beforeAll, expect, it } from 'vitest';
import { PERK_IDS } from '../../../../server/games/phack-man/rules/tables/perks.ts';
import { sweep } from '../../../support/sweep.ts';
import { BUILDS } from '../autoplayer/styles.ts';
import { bundled } from './bundled.ts';

const { gainsIn, needsWholeFloor } = await bundled('trials.ts');

/** Each build meets each of these, on a seed of its own. None has a boss, whose fight is mostly luck. */
const FLOORS = [3, 5, 7];
const ALL_TRIALS = FLOORS.length * BUILDS.length;
const TRIALS = sweep(ALL_TRIALS, BUILDS.length).map((seed) => ({
  build: BUILDS[seed % BUILDS.length],
  floor: FLOORS[Math.floor(seed / BUILDS.length)],
  seed,
}));
const isWhole = TRIALS.length === ALL_TRIALS;
const PERKS = PERK_IDS.filter((perk) => isWhole || !needsWholeFloor(perk));

/** For each perk and trial: its gain, and the share of the other perks that it did better than. */
let results = [];

beforeAll(() => {
  const gains = TRIALS.map((trial) => gainsIn(trial, PERKS));
  results = PERKS.map((perk, index) => ({
    perk,
    gains: gains.map((all) => all[index]),
    beats: gains.map((all) => all.filter((gain) => gain < all[index]).length / (all.length - 1)),
  }));
  const row = ({ perk, gains }) =>
    perk.padEnd(14) + gains.map((gain) => gain.toFixed(1).padStart(6)).join('');
  console.info(`Seconds of slack gained, in each trial:\n${results.map(row).join('\n')}`);
}, 600_000);

const perksThat = (test) => results.filter(test).map(({ perk }) => perk);

it('has no perk that is among the very best in every trial', () => {
  // Any good perk can make the top tenth three times, so the short sweep looks only for an outright winner.
  const top = isWhole ? 0.9 : 1;
  expect(perksThat(({ beats }) => beats.every((share) => share >= top))).toEqual([]);
});

it.runIf(isWhole)('has no perk that never both helps and beats half of the others', () => {
  const isWorthTaking = ({ gains, beats }) =>
    gains.some((gain, trial) => gain > 0 && beats[trial] >= 0.5);
  expect(perksThat((result) => !isWorthTaking(result))).toEqual([]);
});
