import { setTimeout as sleep } from 'node:timers/promises';
import { atMost, type Row, reported } from './bench.ts';
import { measureHordes } from './horde/measure.ts';
import { Load } from './rooms/load.ts';
import { startServer } from './server.ts';

/** The same for both games, since the process's own costs are shared among its arenas. */
const ARENAS = 50;
const ROOMS_MEASURED_MS = 8000;

export default async function horde(): Promise<Row[]> {
  const run = await measureHordes(ARENAS);
  const what = `Phack Man, ${ARENAS} floor 8 hordes`;
  return [
    atMost(`${what}: CPU per run-second`, run.cpuMsPerRunSecond, 2 * (await roomCpuMs()), 'ms'),
    atMost(`${what}: down per run`, run.bytesPerRunSecond, 6000, 'B/s'),
    reported(`${what}: measured of each carry`, run.secondsPerRun, 's'),
  ];
}

async function roomCpuMs(): Promise<number> {
  const server = await startServer();
  const load = new Load(server);
  await load.growTo(ARENAS);
  const { cpuMsPerRoomSecond } = await load.measure(() => sleep(ROOMS_MEASURED_MS));
  await load.stop();
  await server.stop();
  return cpuMsPerRoomSecond;
}
