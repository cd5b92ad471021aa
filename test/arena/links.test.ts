import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { HEALTHY_MS, RESTART_DELAYS_MS } from '../../server/arena/arenas.ts';
import { ArenaClosed } from '../../server/arena/handle.ts';
import { RESEND_RESULT_MS } from '../../server/arena/host.ts';
import { inProcessLink } from '../../server/arena/in-process-link.ts';
import { BEAT_MS, MAX_SILENT_BEATS, processLink } from '../../server/arena/process-link.ts';
import { createLogger, textDestination } from '../../server/platform/log.ts';
import { capturedLog } from '../support/log.ts';
import { lacksRedis, startRedis } from '../support/redis.ts';
import * as counter from './counter.ts';
import { arenasOnRedis, serveSockets, startArenas, startNode } from './harness.ts';

const ENTRIES = {
  counter: `
    import { serveParent } from '../../server/arena/process-link.ts';
    import * as counter from './counter.ts';
    serveParent(async (game) => game === 'counter' ? counter : Promise.reject(new Error('No file')));`,
  broken: 'process.exit(3)',
};

let folder = '';
beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'curfew-'));
  for (const [name, contents] of Object.entries(ENTRIES)) {
    const stdin = { contents, resolveDir: import.meta.dirname };
    await build({ stdin, bundle: true, platform: 'node', outfile: join(folder, `${name}.cjs`) });
  }
});
afterAll(() => rmSync(folder, { recursive: true }));

const inProcess = (clock, write) =>
  inProcessLink({
    modules: new Map([['counter', counter]]),
    clock,
    log: createLogger(clock, write),
  });

const toChild = (clock, write, entry = 'counter') =>
  processLink(join(folder, `${entry}.cjs`), clock, textDestination(clock, write));

async function onNode() {
  const [redis, log] = [await startRedis(), capturedLog()];
  // A beat of the true length, so that nothing is repeated because the machine is busy.
  const node = await startNode(redis, log, { beatMs: 1000 });
  const portal = arenasOnRedis(redis, log, { beatMs: 1000 });
  // Before the portal stops, or the node would wait for it to acknowledge results.
  onTestFinished(async () => void (await node.stop()));
  portal.arenas.start();
  await portal.available();
  return { ...portal, stopHost: node.stop };
}

describe.each([
  ['in the same process', async () => startArenas(inProcess)],
  ['to a child process', async () => startArenas(toChild)],
  ...(lacksRedis ? [] : [['to a node, over Redis', onNode]]),
])('a link %s', (_, start) => {
  const isOnNode = start === onNode;

  test('answers commands in order, each after what it caused', async () => {
    const arena = (await start()).open({ count: 1 });
    expect(await Promise.all([arena.command('add', 2), arena.command('add', 4)])).toEqual([3, 7]);
    expect(arena.heard).toEqual([
      ['status', { count: 3 }],
      ['routine', 3],
      ['status', { count: 7 }],
      ['routine', 7],
    ]);
  });

  test('copies what it carries, and carries only data', async () => {
    const setup = { count: 1 };
    const arena = (await start()).open(setup);
    setup.count = 100;
    await arena.command('add', 1);
    arena.heard[0][1].count = 200;
    expect([await arena.command('add', 1), setup.count]).toEqual([3, 100]);

    const data = { tape: [Uint8Array.of(1, 2)], nobody: undefined, seats: new Map([[1, -0]]) };
    expect(await arena.command('echo', data)).toStrictEqual(data);
    await expect(arena.command('echo', () => {})).rejects.toThrow('could not be cloned');
  });

  test('passes on a refusal, and the arena goes on', async () => {
    const arena = (await start()).open();
    await expect(arena.command('add', -1)).rejects.toMatchObject({
      kind: 'invalid',
      message: 'It only counts up.',
    });
    expect(await arena.command('add', 1)).toBe(1);
  });

  test.each([
    ['the portal', (arena) => arena.close('over')],
    ['itself', (arena) => arena.command('giveUp')],
  ])('an arena that is closed by %s sends a last checkpoint, once', async (_, close) => {
    const arena = (await start()).open({ count: 5 });
    const [, late] = await Promise.allSettled([close(arena), arena.command('add', 1)]);
    await arena.close('over');
    expect(late.reason).toBeInstanceOf(ArenaClosed);
    expect(arena.heard).toEqual([
      ['durable', 5],
      ['closed', 'over'],
    ]);
  });

  test('delivers a result once', async () => {
    const arena = (await start()).open({ count: 5 });
    await Promise.all([arena.command('finish'), arena.command('finish')]);
    expect(arena.heard).toEqual([['result', 5]]);
  });

  test('a fault closes one arena, with no checkpoint, and is logged safely', async () => {
    const { open, log } = await start();
    const [faulty, other] = [open(), open()];
    await expect(faulty.command('fault')).rejects.toBeInstanceOf(ArenaClosed);
    expect(faulty.heard).toEqual([['closed', 'failed']]);
    expect(await other.command('add', 1)).toBe(1);
    const entry = log.take();
    expect(entry).toMatch(/^\S+ ERROR An arena of counter failed\n {2}Error: A bad\\nstep\n/);
    expect(entry).not.toContain('secret');
  });

  test('an arena that cannot start, or whose game is unknown, fails', async () => {
    const { open, log } = await start();
    const ends = [open({ isBroken: true }).end, open({}, { game: 'chess' }).end];
    expect(await Promise.all(ends)).toEqual(['failed', 'failed']);
    expect(log.take()).toMatch(/It cannot start.*An arena of chess failed/s);
  });

  test('hands a socket over, and either end can close it', async () => {
    const { connect } = await serveSockets((await start()).open(), { isOnNode });
    const [first, second] = [await connect(), await connect()];
    first.socket.send('hello');
    const [{ data }] = await once(first.socket, 'message');
    expect(data).toBe('2 said hello');

    first.socket.close();
    second.upgrade.close(4001, 'over');
    expect(await second.closing).toEqual([4001, 'over']);
    await Promise.all([first.closed, second.closed]);
  });

  test('drops a socket for an arena that has closed', async () => {
    const arena = (await start()).open();
    const { connect } = await serveSockets(arena, { isOnNode });
    await arena.close('over');
    await expect(connect()).rejects.toThrow('refused the upgrade');
  });

  test('stopping the host closes every arena and socket, and lets the server close', async () => {
    const { arenas, open, stopHost = () => arenas.stop() } = await start();
    const arena = open({ count: 5 });
    const { server, connect } = await serveSockets(arena, { isOnNode });
    const { closing } = await connect();
    await stopHost();
    if (isOnNode) await arena.end;

    expect(arena.heard).toEqual([
      ['durable', 5],
      ['closed', 'stopping'],
    ]);
    expect(await closing).toEqual([4000, 'stopping']);
    expect(open).toThrow('The games are restarting');
    await once(server.close(), 'close');
  });
});

test('a result is sent again until the portal has taken it', async () => {
  const { open, clock, log } = startArenas(inProcess);
  const result = vi.fn().mockImplementationOnce(() => {
    throw new Error('Not now');
  });
  await open({ count: 5 }, { result }).command('finish');
  expect(log.take()).toContain('Not now');
  clock.advance(10 * RESEND_RESULT_MS);
  expect(result.mock.calls).toEqual([[5], [5]]);
});

describe('child processes', () => {
  test('share the arenas evenly, and one that dies takes only its own', async () => {
    const { open, log } = startArenas(toChild, 2);
    const arenas = [open(), open(), open(), open()];
    const pids = await Promise.all(arenas.map((arena) => arena.command('pid')));
    expect(pids.map((pid) => pid === pids[0])).toEqual([true, false, true, false]);
    const { closed, closing } = await (await serveSockets(arenas[0])).connect();

    process.kill(pids[0], 'SIGKILL');
    expect([await arenas[0].end, await arenas[2].end]).toEqual(['lost', 'lost']);
    await Promise.all([closed, closing]);
    expect(await arenas[1].command('add', 1)).toBe(1);
    expect(log.take()).toContain('It ended with SIGKILL');
  });

  test('that crash one after another log the fault safely, and once', async () => {
    const { open, clock, log } = startArenas(toChild);
    for (const delayMs of RESTART_DELAYS_MS.slice(0, 2)) {
      const arena = open();
      await arena.command('crash');
      expect(await arena.end).toBe('lost');
      clock.advance(delayMs + 1);
    }
    const entries = log.take();
    expect(entries.match(/FATAL An arena process failed\n {2}Error: A bad timer/g)).toHaveLength(1);
    expect(entries).not.toContain('secret');
  });

  test('that fall silent are killed and replaced', async () => {
    const { open, clock, log } = startArenas(toChild);
    const arena = open();
    const pid = await arena.command('pid');
    for (let beat = 0; beat < 2 * MAX_SILENT_BEATS; beat++) {
      clock.advance(BEAT_MS);
      await arena.command('add', 1);
    }
    const unanswered = expect(arena.command('hang')).rejects.toBeInstanceOf(ArenaClosed);
    clock.advance((MAX_SILENT_BEATS + 1) * BEAT_MS);
    await unanswered;
    expect(log.take()).toContain('It stopped answering, and was killed');
    clock.advance(1);
    expect(await open().command('pid')).not.toBe(pid);
  });

  test('that cannot start are tried ever more slowly, until one has lasted', async () => {
    const { open, clock, log, openLink } = startArenas((...given) => toChild(...given, 'broken'));
    const delays = [...RESTART_DELAYS_MS, RESTART_DELAYS_MS.at(-1)];
    for (const [earlier, delayMs] of delays.entries()) {
      expect(await open().end).toBe('lost');
      expect(open).toThrow('The games are restarting');
      clock.advance(Math.max(delayMs - 1, 0));
      expect(openLink).toHaveBeenCalledTimes(earlier + 1);
      clock.advance(1);
    }

    clock.freeze(HEALTHY_MS);
    await open().end;
    clock.advance(1);
    expect(openLink).toHaveBeenCalledTimes(delays.length + 2);
    expect(log.take()).toContain('It ended with code 3');
  });
});
