import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { request } from 'undici';
import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import { atMost, type Row, reported } from './bench.ts';
import { crowdOf } from './crowd.ts';
import { Load } from './rooms/load.ts';
import { COMMAND, scratchFolder, startServer } from './server.ts';

const ROOMS = 20;
const SCORES = 300_000;
const SIGN_INS = 40;
const CALM_MS = 5000;
const ACCOUNT = 'username=owl&password=past+my+bedtime';

async function post(address: string, form: string): Promise<void> {
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  const { statusCode, body } = await request(address, { method: 'POST', headers, body: form });
  await body.dump();
  if (statusCode !== 303) throw new Error(`${address} gave ${statusCode}`);
}

/** Reads an answer to its end, and keeps none of it. */
async function download(address: string, headers: Record<string, string>): Promise<void> {
  const { statusCode, body } = await request(address, { headers });
  for await (const _ of body);
  if (statusCode !== 200) throw new Error(`${address} gave ${statusCode}`);
}

export default async function stutter(): Promise<Row[]> {
  const server = await startServer({ dataDir: crowdOf(SCORES).dataDir });
  const { origin, admin, dataDir } = server;
  await post(`${origin}/account`, ACCOUNT);
  const load = new Load(server);
  await load.growTo(ROOMS);

  const scores = `${origin}/admin/leaderboards/hunt`;
  const backup = [COMMAND, 'backup', join(scratchFolder(), 'backup.sqlite')];
  const signIn = () => post(`${origin}/sign-in`, ACCOUNT);
  const phases = {
    'nothing else': () => sleep(CALM_MS),
    'the admin’s slowest searches': async () => {
      for (const query of ['hidden=true', 'board=easy', 'name=owl+17777'])
        await download(`${scores}?${query}`, admin);
    },
    [`an export, a backup and ${SIGN_INS} sign-ins`]: () =>
      Promise.all([
        download(`${scores}.csv`, admin),
        promisify(execFile)(process.execPath, backup, { env: { DATA_DIR: dataDir } }),
        ...Array.from({ length: SIGN_INS }, signIn),
      ]),
  };

  const rows = [];
  for (const [phase, work] of Object.entries(phases)) {
    const { seconds, latenessP99Ms, latenessWorstMs } = await load.measure(work);
    const what = `${ROOMS} rooms beside ${phase}`;
    rows.push(
      atMost(`${what}: p99 tick lateness`, latenessP99Ms, TICK_MS, 'ms'),
      reported(`${what}: worst tick lateness`, latenessWorstMs, 'ms'),
      reported(`${what}: lasts`, seconds, 's'),
    );
  }
  await load.stop();
  await server.stop();
  return rows;
}
