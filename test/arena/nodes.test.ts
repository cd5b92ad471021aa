import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ArenaUnreachable } from '../../server/arena/handle.ts';
import { RECALL_GRACE_MS } from '../../server/arena/host.ts';
import { HEARTBEAT_LIFE_BEATS } from '../../server/arena/nodes/heartbeat.ts';
import { MAX_QUEUED_BYTES } from '../../server/arena/nodes/outbox.ts';
import { DEAD_AFTER_BEATS, SETTLING_BEATS } from '../../server/arena/nodes/redis-nodes.ts';
import { TICKET_LIFE_MS } from '../../server/arena/nodes/tickets.ts';
import { ASK_PORTAL, CLOSE } from '../../server/arena/protocol/messages.ts';
import { NODE_ANSWER_MS } from '../../server/arena/remote-host.ts';
import { capturedLog } from '../support/log.ts';
import { lacksRedis, startRedis } from '../support/redis.ts';
import { eventually } from '../support/rooms.ts';
import { startSilentProxy } from '../support/silent-proxy.ts';
import * as counter from './counter.ts';
import { arenasOnRedis, QUICK_BEAT_MS, serveSockets, startNode } from './harness.ts';

/* What only a link over Redis has to bear. `links.test.ts` holds it to the common contract. */

/** Longer than it takes to give a node up. */
const LONG_MS = (HEARTBEAT_LIFE_BEATS + DEAD_AFTER_BEATS + SETTLING_BEATS) * QUICK_BEAT_MS;

const statesIn = ({ nodes }) => nodes.list().map(({ state }) => state);
const resultsOf = ({ heard }) => heard.filter(([kind]) => kind === 'result');

/** A portal, and a node whose own way to Redis can go silent. */
async function cluster(nodeOptions = {}) {
  const [redis, log] = [await startRedis(), capturedLog()];
  const network = await startSilentProxy(redis);
  const contexts = [];
  const openArena = vi.fn((setup, context) => {
    contexts.push(context);
    return counter.openArena(setup, context);
  });
  const node = await startNode({ url: `redis://127.0.0.1:${network.port}` }, log, {
    loadModule: async () => ({ openArena }),
    ...nodeOptions,
  });
  const portal = arenasOnRedis(redis, log);
  portal.arenas.start();

  /** An arena that the node is known to have. */
  async function play(count = 1) {
    await portal.available();
    const arena = portal.open({ count: 0 });
    await arena.command('add', count);
    return arena;
  }

  /** The portal's successor, which has adopted its arena. */
  function nextPortal(options = {}) {
    const next = arenasOnRedis(redis, log, { placed: portal.placed, ...options });
    const arena = next.adopt();
    next.arenas.start();
    return { next, arena };
  }

  return { redis, log, network, node, portal, contexts, play, nextPortal };
}

function clientOf({ url }) {
  const client = new Redis(url);
  onTestFinished(() => client.disconnect());
  return client;
}

describe.skipIf(lacksRedis)('nodes', () => {
  test('share the arenas, and one that is drained hands its own back until it is undrained', async () => {
    const { redis, log, portal } = await cluster();
    await startNode(redis, log);
    await eventually(() => expect(statesIn(portal)).toEqual(['serving', 'serving']));
    const arenas = [portal.open({ count: 5 }), portal.open()];
    const [first, second] = [...portal.placed.values()].map(({ node }) => node);
    expect(first).not.toBe(second);

    portal.nodes.drain(first, true);
    await arenas[0].end;
    expect(arenas[0].heard.slice(-2)).toEqual([
      ['durable', 5],
      ['closed', 'stopping'],
    ]);
    await portal.available();
    portal.open();
    expect([...portal.placed.values()].map(({ node }) => node)).toEqual([second, second]);

    portal.nodes.drain(first, false);
    await eventually(() => expect(statesIn(portal)).toEqual(['serving', 'serving']));
    const third = portal.open();
    expect([...portal.placed.values()].at(-1).node).toBe(first);
    expect(await third.command('add', 1)).toBe(1);
  });

  test('one that falls silent is given up, and when it is back its result counts for nothing', async () => {
    const { log, network, portal, contexts, play } = await cluster();
    const arena = await play();
    const { messages, closing, closed } = await (
      await serveSockets(arena, { isOnNode: true })
    ).connect();
    network.goSilent();
    expect(await arena.end).toBe('lost');
    await closed;
    expect(log.take()).toContain('It stopped answering');
    await eventually(() => expect(messages).toContain(ASK_PORTAL));

    contexts[0].sendResult(7);
    network.deliverHeld();
    expect(await closing).toEqual([4000, 'stopping']);
    await play();
    expect([resultsOf(arena), portal.nodes.list().length]).toEqual([[], 1]);
  });

  test.each([
    ['is killed and comes back empty', (redis) => redis.kill(), (redis) => redis.restart()],
    ['is frozen', (redis) => redis.freeze(), (redis) => redis.thaw()],
    [
      'is full',
      (redis) => clientOf(redis).config('SET', 'maxmemory', 1),
      (redis) => clientOf(redis).config('SET', 'maxmemory', 0),
    ],
  ])('play on while Redis %s, and the result comes once', async (_, harm, mend) => {
    const { redis, portal, contexts, play } = await cluster();
    const arena = await play();
    await harm(redis);
    await eventually(() => expect(portal.nodes.problem).toBeDefined());
    expect(() => portal.open()).toThrow('The games are restarting');
    const { socket, messages } = await (await serveSockets(arena, { isOnNode: true })).connect();
    socket.send('hello');
    await eventually(() => expect(messages).toContain('2 said hello'));
    contexts[0].sendResult(7);
    await sleep(LONG_MS);

    await mend(redis);
    await portal.available();
    expect(await arena.command('add', 1)).toBe(2);
    expect(resultsOf(arena)).toEqual([['result', 7]]);
    expect(portal.warnings.at(-1)).toBe('Redis can be used again');
  });

  test('outlast a stall in which their cards expire, and a Redis that is wiped', async () => {
    const { redis, portal, play } = await cluster();
    const arena = await play();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LONG_MS);
    await clientOf(redis).flushall();
    await sleep(LONG_MS);
    await portal.available();
    expect(await arena.command('add', 1)).toBe(2);
  });

  test('stand still after a stall, until a portal has had time to say what is theirs', async () => {
    const { network, node, contexts, play } = await cluster();
    await play();
    const takeTurn = vi.fn();
    const member = { takeTurn };
    contexts[0].ticker.add(member);
    network.goSilent();
    node.clock.jump(LONG_MS);
    takeTurn.mockClear();
    node.clock.jump(QUICK_BEAT_MS);
    expect(takeTurn).not.toHaveBeenCalled();
    await eventually(() => expect(takeTurn).toHaveBeenCalled());
    contexts[0].ticker.remove(member);
    network.deliverHeld();
  });

  test('do not carry out a command that has timed out', async () => {
    const { network, node, portal, play } = await cluster();
    const arena = await play();
    network.goSilent();
    const late = expect(arena.command('add', 100)).rejects.toBeInstanceOf(ArenaUnreachable);
    portal.clock.advance(NODE_ANSWER_MS);
    for (const clock of [node.clock, portal.linkClock]) clock.jump(NODE_ANSWER_MS + 1);
    await late;
    network.deliverHeld();
    expect(await arena.command('add', 1)).toBe(2);
  });

  test('keep only so much for a Redis that is away, and report afresh after the gap', async () => {
    const { redis, portal, contexts, play } = await cluster();
    const arena = await play();
    await redis.kill();
    contexts[0].sendStatus('dropped');
    const half = new Uint8Array(MAX_QUEUED_BYTES / 2);
    for (const status of [half, half, 'kept']) contexts[0].sendStatus(status);
    await redis.restart();
    await eventually(() => expect(arena.heard.some(([, status]) => status === 'kept')).toBe(true));
    await portal.available();
    await arena.command('echo');
    expect(arena.heard.some(([, status]) => status === 'dropped')).toBe(false);
    expect(arena.heard.at(-1)).toEqual(['status', { count: 1 }]);
  });

  test('leave nothing in Redis that does not expire', async () => {
    const { redis, play } = await cluster();
    await play();
    const client = clientOf(redis);
    const lives = await Promise.all((await client.keys('*')).map((key) => client.pttl(key)));
    expect(lives).toHaveLength(5);
    expect(Math.min(...lives)).toBeGreaterThan(0);
  });
});

describe.skipIf(lacksRedis)('a portal that has restarted', () => {
  test('hears what happened meanwhile, and recalls the sockets that it does not know', async () => {
    const { node, portal, contexts, play, nextPortal } = await cluster();
    const { socket, messages, closing } = await (
      await serveSockets(await play(), { isOnNode: true })
    ).connect();
    await portal.arenas.stop();
    contexts[0].sendResult(7);
    socket.send('hello');
    await eventually(() => expect(messages).toEqual(['2 said hello']));

    const { arena } = nextPortal();
    expect(await arena.command('add', 1)).toBe(2);
    expect(resultsOf(arena)).toEqual([['result', 7]]);
    await eventually(() => expect(messages).toContain(ASK_PORTAL));
    node.clock.jump(RECALL_GRACE_MS);
    expect(await closing).toEqual([CLOSE.stopping, 'stopping']);
  });

  test('reads what a node left before it died', async () => {
    const { redis, log, network, portal, contexts, play, nextPortal } = await cluster();
    await play();
    const [{ node }] = portal.placed.values();
    await portal.arenas.stop();
    contexts[0].sendCheckpoint(6, 'routine');
    contexts[0].sendResult(7);
    const client = clientOf(redis);
    await eventually(async () =>
      expect(await client.xlen(`curfew:node:${node}:out`)).toBeGreaterThan(2),
    );
    network.goSilent();

    const { arena } = nextPortal();
    await arena.end;
    expect(arena.heard).toEqual([
      ['routine', 6],
      ['result', 7],
      ['closed', 'lost'],
    ]);
    expect(log.take()).toContain('An arena node was lost');
    network.deliverHeld();
  });

  test('as another release takes its arenas back, and gives the node no more', async () => {
    const { node, portal, play, nextPortal } = await cluster();
    await play(5);
    await portal.arenas.stop();
    const { next, arena } = nextPortal({ release: 'two' });
    await arena.end;
    expect(arena.heard.slice(-2)).toEqual([
      ['durable', 5],
      ['closed', 'stopping'],
    ]);
    expect(statesIn(next)).toEqual(['refused']);
    expect(() => next.open()).toThrow('The games are restarting');
    for (const { warnings } of [next, node]) expect(warnings.join()).toContain('another release');

    await next.arenas.stop();
    await nextPortal().next.available();
  });
});

describe.skipIf(lacksRedis)('on one Redis', () => {
  test('a node with a wrong secret is reported, and another arcade’s is not', async () => {
    const { redis, log, portal } = await cluster();
    const other = arenasOnRedis(redis, log, { secret: 'another arcade’s' });
    other.arenas.start();
    await startNode(redis, log, { secret: 'another arcade’s' });
    const stray = await startNode(redis, log, { secret: 'mistyped' });
    await eventually(() => {
      for (const one of [portal, other]) expect(statesIn(one)).toEqual(['serving', 'refused']);
    });
    expect(portal.nodes.list()[1]).toMatchObject({ url: `${stray.origin}/` });
    expect(portal.warnings.join()).toContain('Its ARENA_SECRET is not the portal’s.');
    expect(stray.warnings.join()).toContain('No portal is speaking to this node');
  });

  test('a second portal with the same secret waits for the first to go', async () => {
    const { redis, log, portal, play } = await cluster();
    const arena = await play();
    const second = arenasOnRedis(redis, log, { portal: 'two' });
    second.arenas.start();
    await eventually(() => expect(second.nodes.problem).toContain('Another portal'));
    expect(await arena.command('add', 1)).toBe(2);
    await portal.arenas.stop();
    await second.available();
  });

  test('a portal on HTTPS refuses a node that its pages could not open', async () => {
    const [redis, log] = [await startRedis(), capturedLog()];
    await startNode(redis, log);
    const portal = arenasOnRedis(redis, log, { isSecure: true });
    portal.arenas.start();
    await eventually(() => expect(portal.nodes.list()[0]?.objection).toContain('ARENA_URL'));
  });
});

describe.skipIf(lacksRedis)('a ticket', () => {
  const REFUSED = 'refused the upgrade';

  test('works once, unaltered, and on its own node alone', async () => {
    const { redis, log, node, play } = await cluster();
    const { ticket, enter } = await serveSockets(await play());
    const other = await startNode(redis, log);
    const { url } = await ticket();
    const [address, text] = url.split('=');
    const altered = Buffer.from(text, 'base64url')
      .toString('latin1')
      .replace('"viewer":2', '"viewer":3');
    for (const wrong of [
      `${address}=${Buffer.from(altered, 'latin1').toString('base64url')}`,
      `${address}=`,
      url.replace(new URL(node.origin).host, new URL(other.origin).host),
    ]) {
      await expect(enter(wrong)).rejects.toThrow(REFUSED);
    }
    await enter(url);
    await expect(enter(url)).rejects.toThrow(REFUSED);
  });

  test('is withdrawn with its socket', async () => {
    const arena = await (await cluster()).play();
    const { ticket, enter } = await serveSockets(arena);
    const { url, upgrade, closed } = await ticket();
    upgrade.close(CLOSE.over, 'over');
    await Promise.all([closed, arena.command('echo')]);
    await expect(enter(url)).rejects.toThrow(REFUSED);
  });

  test('runs out, and the portal then stops counting its socket, but not one that came', async () => {
    const { node, portal, play } = await cluster();
    const arena = await play();
    const { ticket, enter, connect } = await serveSockets(arena, { isOnNode: true });
    const used = await connect();
    const released = vi.fn();
    used.upgrade.on('close', released);
    const unused = [];
    while (unused.length < 5) unused.push(await ticket());
    await arena.command('echo');
    for (const clock of [node.clock, portal.linkClock]) clock.jump(2 * TICKET_LIFE_MS);

    await Promise.all(unused.map(({ closed }) => closed));
    await expect(enter(unused[0].url)).rejects.toThrow(REFUSED);
    expect(released).not.toHaveBeenCalled();
    expect(portal.nodes.list()[0].isUnreached).toBe(true);
    expect(portal.warnings.join()).toContain('none arrives');
  });

  test('waits for an arena that is still on its way', async () => {
    let load = () => {};
    const loaded = new Promise((resolve) => {
      load = () => resolve(counter);
    });
    const { portal } = await cluster({ loadModule: () => loaded });
    await portal.available();
    const { ticket, enter } = await serveSockets(portal.open());
    const entering = enter((await ticket()).url);
    await sleep(QUICK_BEAT_MS);
    load();
    const { socket } = await entering;
    socket.send('hello');
    expect((await once(socket, 'message'))[0].data).toBe('2 said hello');
  });
});
