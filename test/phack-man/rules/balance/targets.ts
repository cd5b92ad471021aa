import { expect, it } from 'vitest';
import { FLOORS } from '../../../../server/games/phack-man/rules/tables/floors.ts';
import { BUILDS } from '../autoplayer/styles.ts';
import { bundled } from './bundled.ts';

export const SLOW = { timeout: 600_000 };
const { runOf } = await bundled('runs.ts');

function runsOf(styles, seeds, crew, lastFloor?) {
  return styles.flatMap((style) => seeds.map((seed) => runOf({ style, seed, crew }, lastFloor)));
}

/** How many of the runs cleared each floor, from floor 1 up. */
function clearsIn(runs, lastFloor = FLOORS.length) {
  return FLOORS.slice(0, lastFloor).map(
    (_, index) => runs.filter(({ cleared }) => cleared > index).length,
  );
}

/** A few runs cannot measure a share to within one, so they are allowed one piece of luck. */
function luckIn(runs) {
  return runs.length < 10 ? 1 : 0;
}

/** Wins are too rare for a sample to hold one, so this searches until it has enough. */
export function winsAmong(runs, wanted) {
  const wins = [];
  for (const run of runs) {
    if (runOf(run).cleared === FLOORS.length) wins.push(run);
    if (wins.length === wanted) break;
  }
  console.info(`Won: ${JSON.stringify(wins)}`);
  return wins.length;
}

/** What a crew of any size must show. Each target has seeds of its own, and with none is skipped. */
export function meetsTargets(crew, seeds) {
  it('clears floor 1 nine times in ten, after a first lift within 90 s', SLOW, () => {
    const runs = runsOf(BUILDS, seeds.firstFloor, crew, 1);
    const [clears] = clearsIn(runs);
    const lifts = runs.map(({ firstLiftSeconds }) => firstLiftSeconds).sort((a, b) => a - b);
    const median = lifts[Math.floor(lifts.length / 2)];
    console.info(
      `Crew of ${crew}: ${clears} of ${runs.length} cleared floor 1, and the median lift came at ${Math.round(median)} s`,
    );
    expect(clears).toBeGreaterThanOrEqual(0.9 * runs.length);
    expect(median).toBeLessThanOrEqual(90);
  });

  it.runIf(seeds.wholeRuns.length > 0)(
    'mostly passes floor 3 with a build, but does not win most runs',
    SLOW,
    () => {
      for (const build of BUILDS) {
        const clears = clearsIn(runsOf([build], seeds.wholeRuns, crew));
        console.info(
          `Crew of ${crew}, ${build}: of ${seeds.wholeRuns.length}, these cleared each floor: ${clears}`,
        );
      }
      const runs = runsOf(BUILDS, seeds.wholeRuns, crew);
      const clears = clearsIn(runs);
      expect(clears[2]).toBeGreaterThanOrEqual(0.6 * runs.length - luckIn(runs));
      expect(clears.at(-1)).toBeLessThanOrEqual(0.6 * runs.length + luckIn(runs));
    },
  );

  it.runIf(seeds.runner.length > 0)(
    'clears floor 1 without building, but seldom floor 3',
    SLOW,
    () => {
      const runs = runsOf(['runner'], seeds.runner, crew, 3);
      const clears = clearsIn(runs, 3);
      console.info(
        `Crew of ${crew}, runner: of ${runs.length}, these cleared each floor: ${clears}`,
      );
      expect(clears[0]).toBeGreaterThanOrEqual(0.9 * runs.length);
      expect(clears[2]).toBeLessThanOrEqual(0.2 * runs.length + luckIn(runs));
    },
  );
}
