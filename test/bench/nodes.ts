import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { Agent, setGlobalDispatcher } from 'undici';
import { atMost, type Row, reported } from './bench.ts';
import { startCluster } from './nodes/cluster.ts';
import { Party } from './nodes/party.ts';
import { Playback, QUIET_MS } from './nodes/recording.ts';
import { startServer } from './server.ts';

const ROOMS = Number(process.env.ROOMS ?? 2000);
const ROOMS_PER_NODE = 250;
const OPENED_AT_ONCE = 16;
/** Long enough for the first matches that end to have started again. */
const WARM_UP_MS = 8000;
const MEASURED_MS = 20_000;

export default async function nodes(): Promise<Row[]> {
  // A saturated portal is slow to accept connections, which should show as fewer rooms in play.
  setGlobalDispatcher(new Agent({ connectTimeout: 120_000 }));
  const playback = new Playback();
  const nodeCount = Math.ceil(ROOMS / ROOMS_PER_NODE);
  const cluster = await startCluster(nodeCount, playback);
  // So few replays are kept that each new one drops an old one, as on a portal that has run for long.
  const env = { ARENA_PROCESSES: '0', MAX_ROOMS: `${ROOMS}`, REPLAYS_KEPT: '10' };
  const server = await startServer({ env: { ...env, ...cluster.env } });
  const serving = async () => (await server.metrics()).get('curfew_nodes{state="serving"}');
  while ((await serving()) < nodeCount) await sleep(200);

  const parties = Array.from({ length: ROOMS }, () => new Party(server.origin));
  await pLimit(OPENED_AT_ONCE).map(parties, (party) => party.open());
  playback.roll();
  await sleep(QUIET_MS / 3);
  const quiet = await server.measure(() => sleep(QUIET_MS * 0.6));
  const quietMs = quiet.cpuMs / quiet.seconds / ROOMS;
  await sleep(WARM_UP_MS);

  async function totals() {
    const io = readFileSync(`/proc/${server.pid}/io`, 'utf8');
    const diskBytes = Number(io.match(/^write_bytes: (\d+)/m)[1]);
    const { secondsPlayed, matchesEnded } = playback;
    return { secondsPlayed, matchesEnded, diskBytes, ...(await cluster.usage()) };
  }
  const before = await totals();
  const portal = await server.measure(() => sleep(MEASURED_MS));
  const after = await totals();
  for (const party of parties) party.leave();
  await server.stop();
  await cluster.stop();

  const rise = (name: string) => after[name] - before[name];
  const roomSeconds = rise('secondsPlayed');
  const turnoverMs = (portal.cpuMs - quietMs * roomSeconds) / rise('matchesEnded');
  const what = `${ROOMS.toLocaleString('en')} rooms on simulated nodes`;
  return [
    atMost(`${what}: the portal's CPU per room-second`, portal.cpuMs / roomSeconds, 0.3, 'ms'),
    reported(`${what}: the same while no match ends`, quietMs, 'ms'),
    reported(`${what}: to end a match and start the next`, turnoverMs, 'ms'),
    reported(`${what}: the portal's memory`, portal.memoryMb, 'MB'),
    reported(`${what}: SQLite writes per room`, rise('diskBytes') / roomSeconds / 1000, 'KB/s'),
    reported(`${what}: Redis's CPU per room-second`, rise('cpuMs') / roomSeconds, 'ms'),
    reported(`${what}: in and out of Redis per room`, rise('bytes') / roomSeconds / 1000, 'KB/s'),
    reported(`${what}: Redis's peak memory`, after.peakMb, 'MB'),
    reported(`${what}: in play on average`, roomSeconds / portal.seconds, 'rooms'),
    reported(`${what}: a match lasts`, playback.matchSeconds, 's'),
    reported(`${what}: matches end at`, rise('matchesEnded') / portal.seconds, 'a second'),
  ];
}
