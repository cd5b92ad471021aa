import { cpus, loadavg } from 'node:os';
import type { Benchmark, Row } from './bench.ts';

/** Each is loaded only if it is asked for. */
const BENCHMARKS: Record<string, () => Promise<{ default: Benchmark }>> = {
  hunt: () => import('./hunt.ts'),
  dearest: () => import('./dearest.ts'),
  houses: () => import('./houses.ts'),
  checks: () => import('./checks.ts'),
  boards: () => import('./boards.ts'),
  charts: () => import('./charts.ts'),
  rooms: () => import('./rooms.ts'),
  lobby: () => import('./lobby.ts'),
  horde: () => import('./horde.ts'),
  growth: () => import('./growth.ts'),
  soak: () => import('./soak.ts'),
  replays: () => import('./replays.ts'),
  data: () => import('./player-data.ts'),
  frames: () => import('./browser/frames.ts'),
  weight: () => import('./browser/weight.ts'),
  stutter: () => import('./stutter.ts'),
};

/** Too long to run unless it is named. */
const ON_REQUEST = ['soak'];

/** No load outlives this, whatever goes wrong. */
const LIMIT_MS = 30 * 60_000;

const asked = process.argv.slice(2);
const known = Object.keys(BENCHMARKS);
const stray = asked.find((name) => !known.includes(name));
if (stray) {
  console.error(`There is no benchmark called ${stray}. Try ${known.join(', ')}.`);
  process.exit(1);
}
setTimeout(() => process.exit(1), LIMIT_MS).unref();

const [{ model }] = cpus();
console.log(`Node ${process.version}, ${cpus().length} × ${model}, load ${loadavg()[0]}\n`);
console.log('| What | Figure | Goal | Met |\n| --- | --- | --- | --- |');
for (const name of asked.length > 0 ? asked : known.filter((one) => !ON_REQUEST.includes(one))) {
  const { default: run } = await BENCHMARKS[name]();
  for (const row of await run()) console.log(lineOf(row));
}
process.exit();

function lineOf({ what, figure, goal = '', met }: Row): string {
  return `| ${what} | ${figure} | ${goal} | ${met === undefined ? '' : met ? 'yes' : 'NO'} |`;
}
