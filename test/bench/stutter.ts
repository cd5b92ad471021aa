import { execFile } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { request } from 'undici';
import { largestHouse } from '../support/largest-house.ts';
import { atMost, type Row, reported } from './bench.ts';
import { crowdOf } from './crowd.ts';
import { Load } from './rooms/load.ts';
import { COMMAND, scratchFolder, startServer } from './server.ts';

const ROOMS = 20;
const SCORES = 300_000;
const SIGN_INS = 40;
/** 1,200 ticks, so that a 99th percentile rests on a dozen of them. */
const PHASE_MS = 20_000;
const ACCOUNT = 'username=owl&password=past+my+bedtime';

/** Returns where the portal sends the player next, and the cookie to go on with. */
async function post(address: string, body: string, cookie = '') {
  const headers = { 'content-type': 'application/x-www-form-urlencoded', cookie };
  const answer = await request(address, { method: 'POST', headers, body });
  await answer.body.dump();
  if (answer.statusCode !== 303) throw new Error(`${address} gave ${answer.statusCode}`);
  return {
    path: String(answer.headers.location),
    cookie: String(answer.headers['set-cookie']).split(';')[0],
  };
}

/** Reads an answer to its end, and keeps none of it. */
async function download(address: string, headers: Record<string, string>): Promise<void> {
  const { statusCode, body } = await request(address, { headers });
  for await (const _ of body);
  if (statusCode !== 200) throw new Error(`${address} gave ${statusCode}`);
}

/** Does every job over and over, side by side, for a phase. */
function repeat(...jobs: (() => Promise<unknown>)[]): Promise<unknown> {
  const endMs = performance.now() + PHASE_MS;
  return Promise.all(
    jobs.map(async (job) => {
      while (performance.now() < endMs) await job();
    }),
  );
}

export default async function stutter(): Promise<Row[]> {
  const server = await startServer({ dataDir: crowdOf(SCORES).dataDir });
  const { origin, admin, dataDir } = server;
  const { cookie } = await post(`${origin}/account`, ACCOUNT);
  const load = new Load(server);
  await load.growTo(ROOMS);

  const scores = `${origin}/admin/leaderboards/hunt`;
  const backupFile = join(scratchFolder(), 'backup.sqlite');
  const house = largestHouse();
  let houses = 0;

  const exportScores = () => download(`${scores}.csv`, admin);
  const signIn = () =>
    Promise.all(Array.from({ length: SIGN_INS }, () => post(`${origin}/sign-in`, ACCOUNT)));

  async function search() {
    for (const query of ['hidden=true', 'board=easy', 'name=owl+17777'])
      await download(`${scores}?${query}`, admin);
  }

  async function backUp() {
    const env = { DATA_DIR: dataDir };
    await promisify(execFile)(process.execPath, [COMMAND, 'backup', backupFile], { env });
    await rm(backupFile);
  }

  /** Each has a new title, or its verdict would be remembered. */
  async function checkHouse() {
    const file = JSON.stringify({ ...house, title: `House ${++houses}` });
    const form = String(new URLSearchParams({ file }));
    const { path } = await post(`${origin}/hunt/houses/import`, form, cookie);
    await download(`${origin}${path}/problems`, { cookie });
    await post(origin + path.replace(/edit$/, 'delete'), '', cookie);
  }

  const phases = {
    'nothing else': () => sleep(PHASE_MS),
    'the admin’s slowest searches': () => repeat(search),
    'exports, backups, sign-ins and house checks': () =>
      repeat(exportScores, backUp, signIn, checkHouse),
  };

  const rows = [];
  let idleMs: number | undefined;
  for (const [phase, work] of Object.entries(phases)) {
    const { latenessP99Ms, latenessWorstMs } = await load.measure(work);
    const what = `${ROOMS} rooms beside ${phase}`;
    const p99 = `${what}: p99 tick lateness`;
    rows.push(
      idleMs ? atMost(p99, latenessP99Ms, 2 * idleMs, 'ms') : reported(p99, latenessP99Ms, 'ms'),
      reported(`${what}: worst tick lateness`, latenessWorstMs, 'ms'),
    );
    idleMs ??= latenessP99Ms;
  }
  await load.stop();
  await server.stop();
  return rows;
}
