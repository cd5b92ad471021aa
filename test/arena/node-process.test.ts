import { describe, expect, test } from 'vitest';
import { CLOSE } from '../../server/arena/protocol/messages.ts';
import { readConfig, readNodeConfig } from '../../server/platform/config.ts';
import { adminPassword, logOf } from '../support/admin.ts';
import { realNode, untilServing } from '../support/cluster.ts';
import { realPortal } from '../support/faults.ts';
import { beginRun } from '../support/janitor.ts';
import { scratchFolder, startPortal } from '../support/portal.ts';
import { refusal } from '../support/process.ts';
import { ARENA_SECRET, lacksRedis, startRedis } from '../support/redis.ts';
import { eventually } from '../support/rooms.ts';
import { createVisitor } from '../support/visitor.ts';

/* `curfew arena` and the built portal, as a host meets them. */

const NODE_ENV = { REDIS_URL: 'redis://127.0.0.1:1', ARENA_SECRET, ARENA_URL: 'https://node.test' };

test.each([
  [{ REDIS_URL: '', ARENA_SECRET: '' }, 'REDIS_URL is not set'],
  [{ ARENA_SECRET: '' }, 'ARENA_SECRET is not set'],
  [{ ARENA_SECRET: 'hunter2' }, 'ARENA_SECRET is not usable'],
  [{ REDIS_URL: 'http://:hunter2@127.0.0.1' }, 'REDIS_URL is not usable'],
  [{ REDIS_URL: 'redis://:hunter2%@127.0.0.1' }, 'REDIS_URL is not usable'],
  [{ REDIS_URL: 'redis://:1/hunter2@127.0.0.1' }, 'REDIS_URL is not usable'],
  [{ ARENA_URL: '' }, 'ARENA_URL is not set'],
  [{ ARENA_URL: 'node.test:3000' }, 'ARENA_URL is "node.test:3000"'],
  [{ ARENA_URL: 'https://node.test/?a' }, 'ARENA_URL is "https'],
])('a node refuses %o, and prints no password', (env, line) => {
  const read = () => readNodeConfig({ ...NODE_ENV, ...env });
  expect(read).toThrow(line);
  expect(read).not.toThrow('hunter2');
});

test('a node’s address may be a websocket’s, and may have a path', () => {
  const { url } = readNodeConfig({ ...NODE_ENV, ARENA_URL: ' WSS://Arcade.test/nodes/1 ' });
  expect(url).toBe('https://arcade.test/nodes/1');
});

test('the command refuses in one line', async () => {
  expect(await refusal(['arena'])).toContain('REDIS_URL is not set');
});

test('only a portal with nodes may have no processes, and lets pages open sockets elsewhere', async () => {
  expect(() => readConfig({ ARENA_PROCESSES: '0' })).toThrow('from 1 to 64');
  const policyWith = async (env) => {
    const { headers } = await (await startPortal({ env })).visitor().get('/');
    return headers['content-security-policy'].match(/connect-src[^;]*/)?.[0];
  };
  expect(await policyWith({})).toBeUndefined();
  expect(await policyWith({ ...NODE_ENV, ARENA_PROCESSES: '0' })).toBe(
    "connect-src 'self' wss: ws:",
  );
  expect(await policyWith({ ...NODE_ENV, PUBLIC_URL: 'https://a.test' })).toBe(
    "connect-src 'self' wss:",
  );
});

describe.skipIf(lacksRedis)('the built arcade', () => {
  test('plays on its own machine while Redis turns it away, and says why', async () => {
    const redis = await startRedis(['--requirepass', 'right']);
    const REDIS_URL = redis.url.replace('//', '//:hunter2@');
    const portal = await realPortal(scratchFolder(), { ...redis.env, REDIS_URL });
    const janitor = await (await beginRun(portal, portal.visitor())).connect();
    await eventually(() => expect(janitor.frameCount).toBeGreaterThan(0));
    portal.child.kill('SIGTERM');
    const { code, stderr } = await portal.ended;
    expect(code).toBe(0);
    expect(stderr).toMatch(/^\S+ WARN Redis cannot be used.*WRONGPASS.*\n$/);
    expect(stderr).not.toContain('hunter2');
  });

  test('has a node drained by the admin, and then by a signal', async () => {
    const redis = await startRedis();
    const [node, portal] = await Promise.all([
      realNode(redis),
      realPortal(scratchFolder(), { ...redis.env, ARENA_PROCESSES: '0' }),
    ]);
    expect((await createVisitor(node.origin).get('/healthz')).status).toBe(200);
    await untilServing(portal, 1);
    const run = await beginRun(portal, portal.visitor());
    const first = await run.connect();

    const admin = portal.visitor();
    await admin.submit('/admin/login', { password: adminPassword(portal) });
    const action = async () => (await admin.get('/admin/nodes')).$('#list form').attr('action');
    const drain = await action();
    expect((await portal.visitor().post(drain)).status).toBe(401);
    await Promise.all([admin.submit(drain), admin.submit(drain)]);
    expect(await first.closed).toBe(CLOSE.stopping);
    await admin.submit(await action());
    expect(await logOf(admin)).toEqual([
      `Undrained the node at ${node.origin}/`,
      `Drained the node at ${node.origin}/`,
    ]);

    const second = await eventually(() => run.connect());
    await eventually(() => expect(second.frameCount).toBeGreaterThan(0));
    node.child.kill('SIGTERM');
    expect(await node.ended).toMatchObject({ code: 0, stderr: '' });
    expect(await second.closed).toBe(CLOSE.stopping);
    await untilServing(portal, 0);
    expect((await admin.post(drain)).status).toBe(404);
  });
});
