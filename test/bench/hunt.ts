import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { atMost, median, type Row, reported } from './bench.ts';
import { commandsFor, Player } from './hunt/player.ts';
import { startServer } from './server.ts';

const PLAYERS = 8;
const RUNS_EACH = 3;
/** It takes V8 some 4,000 commands to finish compiling, on threads whose time counts. */
const WARM_UP_ROUNDS = 2;
const ROUNDS = 3;
const LONG_RUNS = 2;
/** Ends where it began, so that it is the same work however often it has been typed. */
const LAP = 'look,north,search,i,south,examine mailbox,north,look,south,serach'.split(',');

type Server = Awaited<ReturnType<typeof startServer>>;
type Round = Awaited<ReturnType<typeof playRound>>;

export default async function hunt(): Promise<Row[]> {
  const scripts = Array.from({ length: PLAYERS * RUNS_EACH }, (_, seed) => commandsFor(seed));
  const portal = await startServer();
  const baseline = await startBaseline();
  const ours: Round[] = [];
  const theirs: Round[] = [];
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    ours.push(await playRound(portal, scripts));
    if (baseline) theirs.push(await playRound(baseline, scripts));
  }
  const ageing = await costOfAge(portal.origin);
  await Promise.all([portal.stop(), baseline?.stop()]);

  const rows = [
    ...speedOf('Hunt', ours),
    atMost('Hunt: the median answer', middle(ours, 'medianBytes'), 4000, 'B'),
    atMost('Hunt: the 1,000th command beside the 10th', ageing, 1.1, '×'),
  ];
  if (!baseline) return rows;
  const share = middle(ours, 'cpuMs') / middle(theirs, 'cpuMs');
  return [
    ...rows,
    ...speedOf('Baseline', theirs),
    reported('Baseline: the median answer', middle(theirs, 'medianBytes'), 'B'),
    atMost('Hunt: CPU beside the baseline', share, 0.6, '×'),
  ];
}

/** `BASELINE` is the folder of another checkout, already built. It is started in its own way. */
async function startBaseline(): Promise<Server | undefined> {
  if (!process.env.BASELINE) return undefined;
  const starter = join(resolve(process.env.BASELINE), 'test/bench/server.ts');
  return (await import(pathToFileURL(starter).href)).startServer();
}

function middle(rounds: Round[], figure: keyof Round): number {
  return median(rounds.slice(WARM_UP_ROUNDS).map((round) => round[figure]));
}

function speedOf(name: string, rounds: Round[]): Row[] {
  return [
    reported(`${name}: stored commands`, middle(rounds, 'rate'), 'a second'),
    reported(`${name}: CPU a command`, middle(rounds, 'cpuMs'), 'ms'),
  ];
}

/** Each player types their share of the scripts, one command as soon as the last is answered. */
async function playRound(server: Server, scripts: string[][]) {
  const waiting = [...scripts.entries()];
  const sizes: number[] = [];
  async function play(): Promise<void> {
    const player = new Player(server.origin);
    for (const [seed, commands] of waiting.splice(0, RUNS_EACH)) {
      const type = await player.start(seed);
      let isComplete = false;
      for (const command of commands) {
        const answer = await type(command);
        sizes.push(answer.length);
        isComplete ||= answer.includes('>Go home<');
      }
      // Refusals are cheap, so a script that has gone astray would flatter the figures.
      if (!isComplete) throw new Error(`Seed ${seed}'s list is unfinished`);
    }
    await player.close();
  }
  const spent = await server.measure(() => Promise.all(Array.from({ length: PLAYERS }, play)));
  const count = sizes.length;
  return { rate: count / spent.seconds, cpuMs: spent.cpuMs / count, medianBytes: median(sizes) };
}

/** Old runs and new ones take turns, so that whatever else the machine does falls on both. */
async function costOfAge(origin: string): Promise<number> {
  const ratios = [];
  for (let seed = 0; seed < LONG_RUNS; seed++) {
    const player = new Player(origin);
    const old = await player.start(seed);
    for (let typed = 0; typed < 1000; typed++) await old(LAP[typed % LAP.length]);
    for (let pair = 0; pair < 5; pair++) {
      const young = await player.start(seed);
      for (const command of LAP) await young(command);
      for (const command of LAP) {
        ratios.push((await msOf(() => old(command))) / (await msOf(() => young(command))));
      }
    }
    await player.close();
  }
  return median(ratios);
}

async function msOf(work: () => Promise<unknown>): Promise<number> {
  const beganMs = performance.now();
  await work();
  return performance.now() - beganMs;
}
