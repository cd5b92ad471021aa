import { randomBytes } from 'node:crypto';
import { loadLibrary } from '../../server/games/hunt/houses/folder.ts';
import { compileHouse, DIFFICULTIES, generateHouse } from '../../server/games/hunt/rules/index.ts';
import type { Benchmark } from './bench.ts';

const HOUSES = 500;
const WARM_UP = 20;
const GOAL_MS = 50;

const houses: Benchmark = async () => {
  const library = loadLibrary();
  return DIFFICULTIES.map((difficulty) => {
    const times = Array.from({ length: WARM_UP + HOUSES }, () => {
      const seed = randomBytes(16).toString('hex');
      const start = performance.now();
      compileHouse(generateHouse(library, { seed, difficulty }));
      return performance.now() - start;
    });
    const sorted = times.slice(WARM_UP).sort((a, b) => a - b);
    const [median, p99] = [0.5, 0.99].map((share) => sorted[Math.floor(share * HOUSES)]);
    return {
      what: `Generating and checking a house on ${difficulty}`,
      figure: `median ${median.toFixed(1)} ms, p99 ${p99.toFixed(1)} ms`,
      goal: `p99 under ${GOAL_MS} ms`,
      met: p99 < GOAL_MS,
    };
  });
};

export default houses;
