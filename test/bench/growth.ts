import { setTimeout as sleep } from 'node:timers/promises';
import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import { atMost, type Row, reported } from './bench.ts';
import { Load } from './rooms/load.ts';
import { startServer } from './server.ts';

const COMPARED = [20, 100, 150, 200];
const FURTHER = [300, 400, 500, 600, 800, 1000];
const MEASURED_MS = 8000;
/** With fewer of its rooms in play than this, a step has not carried the load it names. */
const LEAST_IN_PLAY = 0.9;

export default async function growth(): Promise<Row[]> {
  // The default would turn rooms away before the last steps.
  const server = await startServer({ env: { MAX_ROOMS: String(FURTHER.at(-1)) } });
  const load = new Load(server);
  const rows: Row[] = [];
  let firstCostMs: number | undefined;
  let held = 0;

  for (const rooms of [...COMPARED, ...FURTHER]) {
    await load.growTo(rooms);
    const run = await load.measure(() => sleep(MEASURED_MS));
    const what = `Growth, ${rooms} rooms: CPU per room-second`;
    const costMs = run.cpuMsPerRoomSecond;
    rows.push(firstCostMs ? atMost(what, costMs, firstCostMs, 'ms') : reported(what, costMs, 'ms'));
    rows.push(reported(`Growth, ${rooms} rooms: p99 tick lateness`, run.latenessP99Ms, 'ms'));
    firstCostMs ??= costMs;
    if (run.latenessP99Ms <= TICK_MS && run.roomsInPlay >= LEAST_IN_PLAY * rooms) held = rooms;
    else if (rooms >= COMPARED.at(-1)) break;
  }
  await load.stop();
  await server.stop();

  return [...rows, reported('Growth: most in play with p99 under a tick', held, 'rooms')];
}
