import { expect, it } from 'vitest';
import { someOf, sweep } from '../../../support/sweep.ts';
import { BUILDS } from '../autoplayer/styles.ts';
import { meetsTargets, SLOW, winsAmong } from './targets.ts';

/** Tried first, to end the search early. If the rules change, a stale list costs only time. */
const PAST_WINNERS = { builder: [0, 1], electrician: [0, 4], sapper: [1, 2] };
const SEARCHED = [...Array(20).keys()];

meetsTargets(1, { firstFloor: sweep(12, 2), wholeRuns: sweep(6, 0), runner: sweep(10, 2) });

it.each(someOf(BUILDS))('wins one run in ten or more as the %s', SLOW, (style) => {
  const seeds = new Set([...PAST_WINNERS[style], ...SEARCHED]);
  const wanted = sweep(SEARCHED.length / 10).length;
  const runs = [...seeds].map((seed) => ({ style, seed, crew: 1 }));
  expect(winsAmong(runs, wanted)).toBe(wanted);
});
