import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { Checker } from '../../server/games/hunt/editor/checker.ts';
import { fileOf, houseIn } from '../../server/games/hunt/editor/house-file.ts';
import { compileChecked, perform, startRun, viewOf } from '../../server/games/hunt/rules/index.ts';
import { largestHouse } from '../support/largest-house.ts';
import type { Benchmark, Row } from './bench.ts';

const GOAL_MS = 50;
const TRIES = 9;

const row = (what: string, ms: number, note = ''): Row => ({
  what,
  figure: `${ms.toFixed(1)} ms${note}`,
  goal: `Under ${GOAL_MS} ms`,
  met: ms < GOAL_MS,
});

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function median(work: () => unknown): number {
  return Array.from({ length: TRIES }, () => timed(work)).sort((a, b) => a - b)[(TRIES - 1) / 2];
}

const checks: Benchmark = async () => {
  const house = largestHouse();
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await sleep(10);
  const start = performance.now();
  const { route, problems } = await new Checker().check(house);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  delay.disable();
  if (!route) throw new Error(problems[0].message);

  const file = fileOf(house, 'http://localhost');
  const content = compileChecked(house);
  const run = startRun(content, { difficulty: 'normal', seed: 1 });
  const commands = route
    .flatMap((command) => ['hint', command])
    .map((command) => timed(() => [perform(content, run, command), viewOf(content, run)]))
    .sort((a, b) => a - b);
  return [
    row(
      'Longest hold while the largest house is checked',
      delay.max / 1e6,
      `, in a check of ${seconds} s`,
    ),
    row(
      'Compiling it for play',
      median(() => compileChecked(house)),
    ),
    row(
      'Reading its file',
      median(() => houseIn(file)),
    ),
    row('A command or hint in it, p99', commands[Math.floor(commands.length * 0.99)]),
  ];
};

export default checks;
