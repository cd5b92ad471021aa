import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished, vi } from 'vitest';
import { Arenas } from '../../server/arena/arenas.ts';
import { ArenaNode } from '../../server/arena/nodes/node.ts';
import { RedisNodes } from '../../server/arena/nodes/redis-nodes.ts';
import { systemClock } from '../../server/platform/clock.ts';
import { createLogger } from '../../server/platform/log.ts';
import { Metrics } from '../../server/platform/metrics.ts';
import { Upgrade } from '../../server/platform/sockets.ts';
import { manualClock } from '../support/clock.ts';
import { capturedLog } from '../support/log.ts';
import { ARENA_SECRET } from '../support/redis.ts';
import { createVisitor } from '../support/visitor.ts';
import * as counter from './counter.ts';

/* The portal's side of the runtime with no portal round it, for testing links. */

export function startArenas(
  linkOf,
  hostCount = 1,
  { nodes, log = capturedLog(), placed = new Map() } = {},
) {
  const clock = manualClock();
  const openLink = vi.fn(linkOf(clock, log.write));
  const arenas = new Arenas({
    openLink,
    hostCount,
    nodes,
    placements: {
      all: () => [...placed.values()],
      put: (placement) => placed.set(placement.arena, placement),
      remove: (arena) => placed.delete(arena),
    },
    clock,
    log: createLogger(clock, log.write),
    metrics: new Metrics(),
  });
  onTestFinished(() => arenas.stop());

  /** A handle, with all that its listener has heard. */
  function listenTo(hold, listener = {}) {
    const heard = [];
    let ended = () => {};
    const end = new Promise((resolve) => {
      ended = resolve;
    });
    const handle = hold({
      status: (status) => heard.push(['status', status]),
      checkpoint: (count, durability) => heard.push([durability, count]),
      result: (result) => heard.push(['result', result]),
      closed(how) {
        heard.push(['closed', how]);
        ended(how);
      },
      ...listener,
    });
    return { ...handle, heard, end };
  }

  return {
    arenas,
    clock,
    log,
    openLink,
    placed,
    open: (setup = { count: 0 }, { game = 'counter', id = 'one', ...listener } = {}) =>
      listenTo((all) => arenas.open({ game, id }, setup, all), listener),
    adopt: (id = 'one') => listenTo((all) => arenas.adopt({ game: 'counter', id }, all)),
    available: () => new Promise((resolve) => arenas.whenAvailable(resolve)),
  };
}

/** Redis expires keys by its own clock, so these tests take real time, at ten times the speed. */
export const QUICK_BEAT_MS = 100;

/** The true time, which a test can make jump. Timers that a jump passes fall due at once. */
function jumpingClock() {
  const timers = new Set();
  // No two machines' clocks agree.
  let aheadMs = randomInt(1e9);
  const monotonic = () => performance.now() + aheadMs;
  return {
    now: () => Date.now() + aheadMs,
    monotonic,
    after(delayMs, task) {
      const cancel = () => timers.delete(timer) && clearTimeout(handle);
      const run = () => {
        cancel();
        task();
      };
      const handle = setTimeout(run, delayMs);
      const timer = { atMs: monotonic() + delayMs, run };
      timers.add(timer);
      return cancel;
    },
    jump(ms) {
      aheadMs += ms;
      for (const timer of [...timers])
        if (timers.has(timer) && timer.atMs <= monotonic()) timer.run();
    },
  };
}

/** Warnings are kept apart from faults, since a busy machine can miss a beat this short. */
function clusterOptions(redis, log, { secret = ARENA_SECRET, ...given }) {
  const warnings = [];
  const logger = createLogger(systemClock, log.write);
  return {
    warnings,
    cluster: { redisUrl: redis.url, secret },
    release: 'one',
    clock: jumpingClock(),
    beatMs: QUICK_BEAT_MS,
    log: { error: logger.error.bind(logger), warn: (text) => warnings.push(text) },
    ...given,
  };
}

/** A node in the test's own process, which plays the counter. */
export async function startNode(redis, log, given = {}) {
  const options = clusterOptions(redis, log, given);
  const node = new ArenaNode({
    port: 0,
    host: '127.0.0.1',
    loadModule: async (game) =>
      game === 'counter' ? counter : Promise.reject(new Error('No file')),
    ...options,
  });
  onTestFinished(async () => void (await node.stop()));
  const { warnings, clock } = options;
  return { origin: await node.start(), warnings, clock, stop: () => node.stop() };
}

/** With no child processes. The caller adopts what it wants, and then starts `arenas`. */
export function arenasOnRedis(redis, log, { placed, ...given } = {}) {
  const options = clusterOptions(redis, log, given);
  const nodes = new RedisNodes({ isSecure: false, portal: 'one', ...options });
  const portal = startArenas(() => () => {}, 0, { nodes, log, placed });
  return { ...portal, nodes, warnings: options.warnings, linkClock: options.clock };
}

/** A server that hands every websocket to one arena, as seat 2. */
export async function serveSockets(arena, { isOnNode = false } = {}) {
  const upgrades = [];
  const server = createServer().on('upgrade', ({ headers }, tcp) => {
    const upgrade = new Upgrade(tcp, { headers, isRateLimited: true }, () => tcp.destroy());
    upgrades.push({ upgrade, closed: once(upgrade, 'close') });
    arena.connect(2, upgrade);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const visitor = createVisitor(`http://127.0.0.1:${server.address().port}`);

  async function ticket() {
    const url = await new Promise((resolve, reject) => visitor.socket('/', resolve).catch(reject));
    return { url, ...upgrades.at(-1) };
  }

  async function enter(address) {
    const messages = [];
    const socket = await visitor.socket(address, (data) => messages.push(data));
    const closing = once(socket, 'close').then(([{ code, reason }]) => [code, reason]);
    return { socket, closing, messages, ...upgrades.at(-1) };
  }

  return {
    server,
    ticket,
    enter,
    connect: async () => enter(isOnNode ? (await ticket()).url : '/'),
  };
}
