import Database from 'better-sqlite3';
import { databaseIn } from '../../server/main/data-folder.ts';
import { atMost, median, type Row, reported } from './bench.ts';
import { startBareServer } from './hunt/bare-server.ts';
import { commandsFor, Player } from './hunt/player.ts';
import { startServer } from './server.ts';

const PLAYERS = 8;
const RUNS_EACH = 3;
const ROUNDS = 3;
const LONG_RUNS = 2;
/** Ends where it began, so that it is the same work however often it has been typed. */
const LAP = 'look,north,search,i,south,examine mailbox,north,look,south,serach'.split(',');

type Server = Awaited<ReturnType<typeof startServer | typeof startBareServer>>;

export default async function hunt(): Promise<Row[]> {
  const scripts = Array.from({ length: PLAYERS * RUNS_EACH }, (_, seed) => commandsFor(seed));
  const portal = await startServer();
  const { answerBytes, medianBytes } = await playRound(portal, scripts);
  const rowBytes = meanRowBytes(portal.dataDir);
  const bare = await startBareServer(rowBytes, answerBytes);
  await playRound(bare, scripts);

  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push({ ours: await playRound(portal, scripts), bare: await playRound(bare, scripts) });
  }
  const middle = (figure) => median(rounds.map(figure));
  const share = middle(({ ours, bare }) => ours.rate / bare.rate);
  const ageing = await costOfAge(portal.origin);
  bare.stop();
  await portal.stop();

  const sizes = `${Math.round(answerBytes)} B answer, ${Math.round(rowBytes)} B row`;
  const both = (what: string, figure: string, unit: string) => [
    reported(
      `Hunt: ${what}`,
      middle(({ ours }) => ours[figure]),
      unit,
    ),
    reported(
      `Bare route (${sizes}): ${what}`,
      middle(({ bare }) => bare[figure]),
      unit,
    ),
  ];
  return [
    ...both('stored commands', 'rate', 'a second'),
    ...both('CPU a command', 'cpuMs', 'ms'),
    {
      ...reported('Hunt: rate beside the bare route', share, '×'),
      goal: '≥ 0.5 ×',
      met: share >= 0.5,
    },
    atMost('Hunt: the median answer', medianBytes, 4000, 'B'),
    atMost('Hunt: the 1,000th command beside the 10th', ageing, 1.1, '×'),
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
      for (const command of commands) sizes.push(await type(command));
    }
    await player.close();
  }
  const spent = await server.measure(() => Promise.all(Array.from({ length: PLAYERS }, play)));
  const count = scripts.flat().length;
  return {
    rate: count / spent.seconds,
    cpuMs: spent.cpuMs / count,
    answerBytes: sizes.reduce((sum, size) => sum + size) / count,
    medianBytes: median(sizes),
  };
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

function meanRowBytes(dataDir: string): number {
  const db = new Database(databaseIn(dataDir), { readonly: true });
  const mean = db
    .prepare('SELECT avg(length(state) + length(receipts)) FROM hunt_runs')
    .pluck()
    .get();
  db.close();
  return Number(mean);
}
