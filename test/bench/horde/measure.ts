import { setTimeout as sleep } from 'node:timers/promises';
import { TICKS_PER_SECOND } from '../../../server/arena/protocol/arena-game.ts';
import { scratchFolder, startServer } from '../server.ts';
import { carry } from './carrier.ts';
import { stageRuns } from './staging.ts';

/** The siren, and the horde's first aliens for the compiler to learn from. */
const WARM_UP_MS = 8000;

/** What that many hordes at once cost, from the end of the warm-up until the last is over. */
export async function measureHordes(count: number, env = {}) {
  const dataDir = scratchFolder();
  const runs = stageRuns(dataDir, count);
  const server = await startServer({ dataDir, env });
  const tally = { ticks: 0, bytesDown: 0 };
  const carried = Promise.all(runs.map((run) => carry(server.origin, run, tally)));
  await sleep(WARM_UP_MS);
  const before = { ...tally };
  const { cpuMs } = await server.measure(() => carried);
  await server.stop();
  const runSeconds = (tally.ticks - before.ticks) / TICKS_PER_SECOND;
  return {
    secondsPerRun: runSeconds / count,
    cpuMsPerRunSecond: cpuMs / runSeconds,
    bytesPerRunSecond: (tally.bytesDown - before.bytesDown) / runSeconds,
  };
}
