import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLOSE } from '../../server/arena/protocol/messages.ts';
import { paths } from '../../server/platform/paths.ts';
import { basicAuth } from '../support/admin.ts';
import { realPortal } from '../support/faults.ts';
import { enterArena } from '../support/fighter.ts';
import { beginRun } from '../support/janitor.ts';
import { scratchFolder } from '../support/portal.ts';
import { follow } from '../support/process.ts';
import { eventually, watchRoom } from '../support/rooms.ts';
import { createVisitor } from '../support/visitor.ts';

/* The built portal with its real arena process. */

const ADMIN_PASSWORD = 'a long enough password';

const arenaPids = ({ child: { pid } }) =>
  readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g)?.map(Number) ?? [];

/** A process that has ended stays listed until something reaps it. */
function isRunning(pid) {
  try {
    return !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
  } catch {
    return false;
  }
}

/** Two people in a match, with their pages and arenas open. */
async function duel(portal) {
  const people = [portal.visitor(), portal.visitor()];
  const [host, guest] = people;
  const { location: path } = await host.post('/lights-out/rooms');
  await guest.submit('/rooms/join', { code: path.split('/').at(-1) });
  await Promise.all(people.map((person) => watchRoom(person, path)));

  async function start() {
    await guest.submit(`${path}/ready`, { ready: 'true' });
    await eventually(() => host.submit(`${path}/start`));
    const fighters = await Promise.all(people.map((person) => enterArena(person, path)));
    await eventually(() => expect(fighters[0].view.phase).toBe('playing'));
    return fighters;
  }
  return { people, path, fighters: await start() };
}

/** Tries again, as a page does, until there is an arena to enter. */
const comeBack = (person, path) =>
  eventually(async () => {
    const fighter = await enterArena(person, path);
    expect(fighter.viewer).toBeDefined();
    await eventually(() => expect(fighter.view).toBeDefined());
    return fighter;
  });

describe.runIf(process.platform === 'linux')('the arena process', () => {
  test('plays on, and is measured, while the portal stands still for two seconds', async () => {
    const portal = await realPortal(scratchFolder(), { ADMIN_PASSWORD });
    const [fighter] = (await duel(portal)).fighters;

    portal.child.kill('SIGSTOP');
    let isAnswered = false;
    const page = portal.visitor().get('/');
    page.then(() => {
      isAnswered = true;
    });
    const before = fighter.frameCount;
    const twoSeconds = AbortSignal.timeout(2000);
    // Turning on the spot gives every frame something new to say.
    for (let turn = 0; !twoSeconds.aborted || fighter.frameCount - before < 30; turn++) {
      await Promise.all([fighter.hold({ aim: (turn % 12) / 4 }, 2), sleep(33)]);
    }
    expect([isAnswered, fighter.view.phase]).toEqual([false, 'playing']);
    portal.child.kill('SIGCONT');
    expect((await page).status).toBe(200);

    const { html } = await portal.visitor().get('/admin/metrics', basicAuth(ADMIN_PASSWORD));
    const metric = (name) => Number(html.match(new RegExp(`^${name} (.*)$`, 'm'))[1]);
    expect([metric('curfew_arenas'), metric('curfew_sockets')]).toEqual([1, 4]);
    expect(metric('curfew_tick_lateness_seconds_count')).toBeGreaterThanOrEqual(180);
    expect(metric('curfew_tick_duration_seconds_sum')).toBeGreaterThan(0);
    const portalsCpu =
      metric('process_cpu_user_seconds_total') + metric('process_cpu_system_seconds_total');
    expect(metric('curfew_arena_cpu_seconds_total')).toBeGreaterThan(0.02);
    expect(metric('process_cpu_seconds_total') - portalsCpu).toBeGreaterThan(0.02);
    const portalsKb = readFileSync(`/proc/${portal.child.pid}/status`, 'utf8').match(
      /VmRSS:\s+(\d+)/,
    );
    expect(metric('curfew_arena_resident_memory_bytes')).toBeGreaterThan(20e6);
    expect(metric('process_resident_memory_bytes') - 1024 * portalsKb[1]).toBeGreaterThan(20e6);
  });

  test('is replaced when it dies, and its match carries on', async () => {
    const portal = await realPortal(scratchFolder());
    const { people, path, fighters: before } = await duel(portal);
    const [first] = arenaPids(portal);
    await eventually(() => expect(before[0].view.secondsLeft).toBeLessThan(178));

    process.kill(first, 'SIGKILL');
    await before[0].closed;
    const fighters = await Promise.all(people.map((person) => comeBack(person, path)));
    expect(fighters[0].view.secondsLeft - before[0].view.secondsLeft).toBeLessThanOrEqual(2);
    const [second, ...others] = arenaPids(portal);
    expect([second === first, others]).toEqual([false, []]);

    portal.child.kill('SIGTERM');
    expect(await fighters[0].closed).toBe(CLOSE.stopping);
    const { code, stderr } = await portal.ended;
    expect([code, isRunning(second)]).toEqual([0, false]);
    expect(stderr).toMatch(/ERROR An arena process was lost.*\n {2}Error: It ended with SIGKILL/);
    expect(portal.query('SELECT 1 FROM results UNION ALL SELECT 1 FROM ratings')).toEqual([]);
  });

  test('leaves no connection hanging that was on its way to it as it died', async () => {
    const portal = await realPortal(scratchFolder(), { ADMIN_PASSWORD });
    const player = portal.visitor();
    const { location: path } = await player.post('/lights-out/quick');
    await enterArena(player, path);
    const [pid] = arenaPids(portal);

    process.kill(pid, 'SIGSTOP');
    const attempts = Promise.allSettled([1, 2].map(() => player.socket(`${path}/socket`)));
    await eventually(async () => {
      const { html } = await portal.visitor().get('/admin/metrics', basicAuth(ADMIN_PASSWORD));
      expect(html).toContain('\ncurfew_sockets 3\n');
    }).finally(() => process.kill(pid, 'SIGKILL'));
    expect((await attempts).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  });

  test('dies with the portal, and the next one finishes its match', async () => {
    const dataDir = scratchFolder();
    const killed = await realPortal(dataDir, {}, { detached: true });
    const { people: known, path, fighters: before } = await duel(killed);
    await eventually(() => expect(before[0].view.secondsLeft).toBeLessThan(178));
    process.kill(-killed.child.pid, 'SIGKILL');
    await killed.ended;

    const portal = await realPortal(dataDir);
    const people = known.map((person) => portal.visitor(person));
    const [fighter] = await Promise.all(people.map((person) => comeBack(person, path)));
    expect(fighter.view.secondsLeft - before[0].view.secondsLeft).toBeLessThanOrEqual(2);
    await eventually(() => expect(fighter.view.phase).toBe('playing'));
    await people[1].submit(`${path}/quit`);
    await eventually(() => expect(portal.query('SELECT 1 FROM results')).toHaveLength(2));
    expect(portal.query('SELECT 1 FROM replays')).toHaveLength(1);
  });

  test('does not outlive a portal that is killed, however many there are', async () => {
    const portal = await realPortal(scratchFolder(), { ARENA_PROCESSES: '2' });
    const player = portal.visitor();
    const fighter = await enterArena(player, (await player.post('/lights-out/quick')).location);
    const pids = arenaPids(portal);
    expect(pids).toHaveLength(2);

    portal.child.kill('SIGKILL');
    expect(await fighter.closed).toBe(CLOSE.stopping);
    await eventually(() => expect(pids.filter(isRunning)).toEqual([]));
    expect((await portal.ended).stderr).toBe('');
  });

  test('does not outlive its parent even when it is stuck in an endless loop', async () => {
    const link = JSON.stringify(new URL('../../server/arena/process-link.ts', import.meta.url));
    const stuck = `import(${link}).then(async ({ dieWithParent }) => {
      dieWithParent();
      console.log(process.pid);
      for (const end = Date.now() + 100_000; Date.now() < end; );
    })`;
    const script = `"$0" --import tsx -e "$1" & wait`;
    const parent = spawn('sh', ['-c', script, process.execPath, stuck]);
    const pid = Number(await once(parent.stdout, 'data'));
    expect(isRunning(pid)).toBe(true);
    parent.kill('SIGKILL');
    await expect.poll(() => isRunning(pid)).toBe(false);
  });

  test('takes a socket that opens just as the last one closes its run', async () => {
    const portal = await realPortal(scratchFolder());
    const run = await beginRun(portal, portal.visitor());
    for (let reload = 0; reload < 50; reload++) {
      const janitor = await run.connect();
      expect(janitor.viewer).toBe(0);
      await janitor.drop();
    }
  });

  // A terminal sends the first to every process of its job, and systemd does so with the second.
  test.each(['SIGINT', 'SIGTERM'])('hands back every run when both get %s', async (signal) => {
    const portal = await realPortal(scratchFolder(), { ARENA_PROCESSES: '2' }, { detached: true });
    const runs = await Promise.all([1, 2].map(() => beginRun(portal, portal.visitor())));
    const janitors = await Promise.all(runs.map((run) => run.connect()));
    await eventually(async () => {
      for (const janitor of janitors) await janitor.hold({ steer: 'left' }, 1);
      expect(janitors.map(({ view }) => view.phase)).toEqual(['playing', 'playing']);
    });
    const pids = arenaPids(portal);

    process.kill(-portal.child.pid, signal);
    expect(await portal.ended).toMatchObject({ code: 0, stderr: '' });
    expect(pids.map(isRunning)).toEqual([false, false]);
    for (const { closed } of janitors) expect(await closed).toBe(CLOSE.stopping);
    for (const run of runs)
      expect(run.stored()).toMatchObject({ phase: 'paused', countdownTicks: 0 });
  });

  test('runs from the sources too, as under npm run dev', async () => {
    const child = spawn(process.execPath, ['--import=tsx', join('server', 'main', 'cli.ts')], {
      cwd: paths.root,
      env: { PORT: '0', DATA_DIR: scratchFolder() },
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    const portal = follow(child);
    const player = createVisitor(await portal.origin());
    const fighter = await enterArena(player, (await player.post('/lights-out/quick')).location);
    await eventually(() => expect(fighter.view.phase).toBe('countdown'));
    child.kill('SIGTERM');
    expect(await portal.ended).toMatchObject({ code: 0, stderr: '' });
  });
});
