import { cpus, loadavg } from 'node:os';
import type { Benchmark, Row } from './bench.ts';

/** Each is loaded only if it is asked for. */
const BENCHMARKS: Record<string, () => Promise<{ default: Benchmark; parts?: string[] }>> = {
  hunt: () => import('./hunt.ts'),
  dearest: () => import('./dearest.ts'),
  houses: () => import('./houses.ts'),
  checks: () => import('./checks.ts'),
  boards: () => import('./boards.ts'),
  charts: () => import('./charts.ts'),
  rooms: () => import('./rooms.ts'),
  nodes: () => import('./nodes.ts'),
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

const known = Object.keys(BENCHMARKS);
const named = process.argv.slice(2);
const asked = named.length > 0 ? named : known.filter((name) => !ON_REQUEST.includes(name));
// A slip is reported before anything has run.
for (const request of named) await load(request);
setTimeout(() => process.exit(1), LIMIT_MS).unref();

const [{ model }] = cpus();
console.log(`Node ${process.version}, ${cpus().length} × ${model}, load ${loadavg()[0]}\n`);
console.log('| What | Figure | Goal | Met |\n| --- | --- | --- | --- |');
for (const request of asked) {
  const run = await load(request);
  for (const row of await run()) console.log(lineOf(row));
}
process.exit();

/** A request is a benchmark's name, or some of its parts, as in `frames:lookout,horde`. */
async function load(request: string): Promise<() => Promise<Row[]>> {
  const [name, list] = request.split(':');
  if (!known.includes(name)) refuse(`There is no benchmark called ${name}.`, known);
  const { default: run, parts = [] } = await BENCHMARKS[name]();
  const picked = list?.split(',');
  const stray = picked?.find((part) => !parts.includes(part));
  if (stray !== undefined) {
    refuse(`${name} has no part called "${stray}".`, [name, ...parts.map((it) => `${name}:${it}`)]);
  }
  return () => run(picked);
}

function refuse(reason: string, choices: string[]): never {
  console.error(`${reason} Try ${choices.join(', ')}.`);
  process.exit(1);
}

function lineOf({ what, figure, goal = '', met }: Row): string {
  return `| ${what} | ${figure} | ${goal} | ${met === undefined ? '' : met ? 'yes' : 'NO'} |`;
}
