import { describe, expect, it } from 'vitest';
import { sweep } from '../../../support/sweep.ts';
import { BUILDS } from '../autoplayer/styles.ts';
import { meetsTargets, SLOW, winsAmong } from './targets.ts';

/** A crew's run costs several of a lone janitor's, so the short sweep plays only floor 1. */
const SEEDS = { firstFloor: sweep(4, 1), wholeRuns: sweep(2, 0), runner: sweep(4, 0) };
const SEARCHED = sweep(4, 0);

describe.each([2, 4])('a crew of %i', (crew) => {
  meetsTargets(crew, SEEDS);

  it.runIf(SEARCHED.length > 0)('wins some runs', SLOW, () => {
    const runs = SEARCHED.flatMap((seed) => BUILDS.map((style) => ({ style, seed, crew })));
    expect(winsAmong(runs, 1)).toBe(1);
  });
});
