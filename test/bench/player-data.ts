import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import { addCareer } from '../support/veteran.ts';
import { atMost, type Row, reported } from './bench.ts';
import { startServer } from './server.ts';

const GAMES = Number(process.env.GAMES ?? 10_000);
const REPLIES = 60;
const HEAP_MB = 256;
const ACCOUNT = 'username=owl&password=past+my+bedtime';

/** Returns the cookie that the answer sets. */
async function post(address: string, form: string, cookie = ''): Promise<string> {
  const headers = { 'content-type': 'application/x-www-form-urlencoded', cookie };
  const answer = await request(address, { method: 'POST', headers, body: form });
  await answer.body.dump();
  if (answer.statusCode !== 303) throw new Error(`${address} gave ${answer.statusCode}`);
  return String(answer.headers['set-cookie']).split(';')[0];
}

export default async function playerData(): Promise<Row[]> {
  const server = await startServer({ env: { NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}` } });
  const { origin } = server;
  let cookie = await post(`${origin}/me`, 'name=Veteran');
  await post(`${origin}/account`, ACCOUNT);
  addCareer(server.dataDir, 1, { games: GAMES, replies: REPLIES });

  /** Asks for the metrics throughout. Their slowest answer bounds the longest stall. */
  async function watch(deed: string, work: () => Promise<unknown>): Promise<Row[]> {
    const worst = { waitMs: 0, heapMb: 0, residentMb: 0 };
    const beganMs = performance.now();
    let seconds = 0;
    const working = work().finally(() => (seconds = (performance.now() - beganMs) / 1000));
    while (!seconds) {
      const askedMs = performance.now();
      const metrics = await server.metrics();
      const megabytes = (name: string) => metrics.get(name) / 2 ** 20;
      worst.waitMs = Math.max(worst.waitMs, performance.now() - askedMs);
      worst.heapMb = Math.max(worst.heapMb, megabytes('nodejs_heap_size_used_bytes'));
      worst.residentMb = Math.max(worst.residentMb, megabytes('process_resident_memory_bytes'));
      await Promise.race([working, sleep(5)]);
    }
    await working;
    const what = `${deed} ${GAMES.toLocaleString('en')} games`;
    return [
      reported(`${what}: time`, seconds, 's'),
      atMost(`${what}: most heap`, worst.heapMb, HEAP_MB, 'MB'),
      reported(`${what}: most memory`, worst.residentMb, 'MB'),
      reported(`${what}: longest stall`, worst.waitMs, 'ms'),
    ];
  }

  let bytes = 0;
  await server.metrics();
  const rows = [
    ...(await watch('Exporting', async () => {
      const { statusCode, body } = await request(`${origin}/account/export`, {
        headers: { cookie },
      });
      for await (const chunk of body) bytes += chunk.length;
      if (statusCode !== 200) throw new Error(`The export gave ${statusCode}`);
    })),
    reported('The export’s size', bytes / 2 ** 20, 'MB'),
    ...(await watch('Merging', async () => {
      cookie = await post(`${origin}/sign-in`, ACCOUNT, cookie);
    })),
    ...(await watch('Deleting', () =>
      post(`${origin}/account/delete`, 'confirm=yes&current=past+my+bedtime', cookie),
    )),
  ];
  await server.stop();
  return rows;
}
