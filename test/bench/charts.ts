import { openStorage } from '../../db/storage.ts';
import { databaseIn } from '../../server/main/data-folder.ts';
import { Calendar } from '../../server/platform/calendar.ts';
import { systemClock } from '../../server/platform/clock.ts';
import { paths } from '../../server/platform/paths.ts';
import { playsPerDay, scoreSpread } from '../../server/portal/admin/charts.ts';
import { atMost, median, type Row } from './bench.ts';
import { crowdOf } from './crowd.ts';

const SCORES = 1_000_000;
const SAMPLES = 7;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The CPU time of each turn of the event loop, while `work` runs. */
async function turnsOf(work: () => Promise<void>): Promise<number[]> {
  const turns = [];
  let last = cpuMs();
  let isDone = false;
  const finished = work().finally(() => {
    isDone = true;
  });
  while (!isDone) {
    await new Promise(setImmediate);
    const now = cpuMs();
    turns.push(now - last);
    last = now;
  }
  await finished;
  return turns;
}

export default async function charts(): Promise<Row[]> {
  const storage = openStorage(databaseIn(crowdOf(SCORES).dataDir), paths.migrations);
  async function draw() {
    await playsPerDay(storage.totals, ['hunt'], new Calendar(systemClock));
    const { total } = await scoreSpread(storage.totals, 'hunt');
    if (total !== SCORES) throw new Error(`The spread counts ${total} scores`);
  }
  const samples = [];
  for (let sample = 0; sample < SAMPLES; sample++) samples.push(await turnsOf(draw));
  storage.close();

  const label = `The admin’s charts of ${SCORES.toLocaleString('en')} scores`;
  const totals = samples.map((turns) => turns.reduce((sum, ms) => sum + ms));
  const longest = samples.map((turns) => Math.max(...turns));
  return [
    atMost(`${label}: CPU time`, median(totals), 500, 'ms'),
    atMost(`${label}: the longest turn`, median(longest), 5, 'ms'),
  ];
}
