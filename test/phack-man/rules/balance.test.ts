import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { sweep } from '../../support/sweep.ts';

const ALL_SEEDS = 50;
const SEEDS = sweep(ALL_SEEDS);
/** Tried first, to end the search early. If the rules change, a stale list costs only time. */
const PAST_WINNERS = [16, 17];
/** Five seeds cannot measure a share to within one run, so the short sweep is allowed a lucky one. */
const LUCKY_RUNS = SEEDS.length < ALL_SEEDS ? 1 : 0;
const TIMEOUT_MS = 600_000;

// Vitest reads every import through a getter, which is slow over millions of ticks.
const { outputFiles } = await build({
  entryPoints: [`${import.meta.dirname}/autoplayer/tally.ts`],
  bundle: true,
  format: 'esm',
  write: false,
});
const tally = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`
);

function clearsBy(style) {
  const clears = tally.clearsBy(style, SEEDS);
  console.info(`Of ${SEEDS.length} ${style} runs, these cleared each floor: ${clears.join(', ')}`);
  return clears;
}

it('lets a player who builds clear floor 1 nine times in ten, and not win most runs', {
  timeout: TIMEOUT_MS,
}, () => {
  const clears = clearsBy('builder');
  expect(clears[0]).toBeGreaterThanOrEqual(0.9 * SEEDS.length);
  expect(clears[2]).toBeGreaterThanOrEqual(0.6 * SEEDS.length);
  expect(clears[7]).toBeLessThanOrEqual(0.6 * SEEDS.length);
});

it('lets a player who builds win some runs', { timeout: TIMEOUT_MS }, () => {
  // Wins are too rare for a sample to hold one, so this searches all the seeds until it has enough.
  const wanted = Math.ceil(0.1 * SEEDS.length);
  let wins = 0;
  for (const seed of new Set([...PAST_WINNERS, ...Array(ALL_SEEDS).keys()])) {
    wins += tally.clearsBy('builder', [seed])[7];
    if (wins === wanted) break;
  }
  expect(wins).toBe(wanted);
});

it('lets a player who never builds clear floor 1, but seldom floor 3', {
  timeout: TIMEOUT_MS,
}, () => {
  const clears = clearsBy('runner');
  expect(clears[0]).toBeGreaterThanOrEqual(0.9 * SEEDS.length);
  expect(clears[2]).toBeLessThanOrEqual(0.2 * SEEDS.length + LUCKY_RUNS);
});
