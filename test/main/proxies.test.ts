import { Agent, request, setGlobalDispatcher } from 'undici';
import { beforeEach, describe, expect, test } from 'vitest';
import { readConfig } from '../../server/platform/config.ts';
import { basicAuth } from '../support/admin.ts';
import { caddyPath, startCaddy } from '../support/caddy.ts';
import { realNode, untilServing } from '../support/cluster.ts';
import { freePort, nginxPath, startNginx } from '../support/nginx.ts';
import { runCurfew } from '../support/process.ts';
import { lacksRedis, startRedis } from '../support/redis.ts';
import { eventually } from '../support/rooms.ts';
import { tourTheArcade } from '../support/tour.ts';
import { createVisitor } from '../support/visitor.ts';

const ADMIN_PASSWORD = 'open sesame';

const isCi = process.env.CI === 'true';

const NGINX = {
  name: 'nginx',
  path: nginxPath,
  redirectsTo: 'https://arcade.example',
  start({ portalPort, ...ports }) {
    const { ca, errorLog } = startNginx({
      ...ports,
      portalOrigin: `http://127.0.0.1:${portalPort}`,
    });
    return { ca, stop: async () => errorLog() };
  },
};

const CADDY = {
  name: 'Caddy',
  path: caddyPath,
  // It leaves out its own HTTPS port, taking that to be forwarded from 443.
  redirectsTo: 'https://127.0.0.1',
  start: ({ portalPort, ...ports }) =>
    startCaddy('portal', {
      ...ports,
      env: { DOMAIN: '127.0.0.1', PORTAL: `127.0.0.1:${portalPort}` },
    }),
};

async function behind(proxy, env = {}) {
  // Asked for together, so that no two are the same.
  const [httpPort, httpsPort, PORT] = await Promise.all([freePort(), freePort(), freePort()]);
  const origin = `https://127.0.0.1:${httpsPort}`;
  const curfew = runCurfew([], {
    PORT,
    PUBLIC_URL: origin,
    TRUST_PROXY: '127.0.0.1',
    ADMIN_PASSWORD,
    ...env,
  });
  await curfew.origin();
  const { ca, stop } = await proxy.start({ httpPort, httpsPort, portalPort: PORT });
  setGlobalDispatcher(new Agent({ connect: { ca } }));
  await eventually(() => createVisitor(origin).get('/healthz'));
  return { origin, plainOrigin: `http://127.0.0.1:${httpPort}`, ca, stopProxy: stop, curfew };
}

describe.for([NGINX, CADDY])('behind the manual’s $name', (proxy) => {
  beforeEach(({ skip }) => skip(!proxy.path && !isCi));

  test('all three games play, with a live lobby', async () => {
    await tourTheArcade((await behind(proxy)).origin);
  });

  test('players are kept to TLS, and other sites are refused', async () => {
    const { origin, plainOrigin } = await behind(proxy);
    expect((await createVisitor(plainOrigin).get('/hunt')).location).toBe(
      `${proxy.redirectsTo}/hunt`,
    );

    const host = createVisitor(origin);
    const { location: room, headers } = await host.post('/lights-out/rooms');
    expect(headers['set-cookie']).toMatch(/HttpOnly; Secure/);
    expect(headers['strict-transport-security']).toBeDefined();
    expect((await host.get(room)).html).toContain(origin + room);

    const elsewhere = { origin: 'https://elsewhere.test', 'x-forwarded-host': 'elsewhere.test' };
    expect((await host.post('/me', { name: 'Ada' }, { origin })).status).toBe(303);
    expect((await host.post('/me', { name: 'Eve' }, elsewhere)).status).toBe(403);
    await host.socket(`${room}/live`, undefined, { origin });
    await expect(host.socket(`${room}/live`, undefined, elsewhere)).rejects.toThrow('refused');
  });

  // Caddy sets no limit on connections.
  test.runIf(proxy === NGINX)('it holds as many rooms as the arcade does', async () => {
    const { origin } = await behind(proxy, { RATE_LIMIT: 'off' });
    // Four players with a lobby's socket and an arena's, or in a quick run only the host's two.
    const socketsPerRoom = isCi ? 8 : 2;
    const sockets = [];
    for (let room = 0; room < readConfig({}).maxRooms; room++) {
      const host = createVisitor(origin);
      const { location } = await host.post('/lights-out/rooms');
      const opening = Array.from({ length: socketsPerRoom }, () => host.socket(`${location}/live`));
      sockets.push(...(await Promise.all(opening)));
    }
    expect(sockets.filter((socket) => socket.readyState !== socket.OPEN)).toHaveLength(0);
  });

  test('links and passcodes are not logged, even when the arcade is down', async () => {
    const { origin, curfew, stopProxy } = await behind(proxy);
    const link = '/replays/unguessable?passcode=unguessable';
    const visit = () => createVisitor(origin).get(link, { referer: origin + link });
    expect((await visit()).status).toBe(404);
    curfew.child.kill('SIGKILL');
    await curfew.ended;
    expect((await visit()).status).toBe(502);
    expect(await stopProxy()).not.toContain('unguessable');
  });

  // Only Linux answers on the whole of 127.0.0.0/8.
  test.runIf(process.platform === 'linux')('limits go by each client’s real address', async () => {
    const { origin, ca } = await behind(proxy);
    async function tryFrom(localAddress, password, claimed) {
      const { statusCode, body } = await request(`${origin}/admin/metrics`, {
        dispatcher: new Agent({ connect: { ca }, localAddress }),
        headers: { ...basicAuth(password), 'x-forwarded-for': claimed },
        reset: true,
      });
      await body.dump();
      return statusCode;
    }

    for (let guess = 0; guess < 10; guess++) {
      await tryFrom('127.0.0.2', 'a guess', `192.0.2.${guess}`);
    }
    expect(await tryFrom('127.0.0.2', ADMIN_PASSWORD, '192.0.2.99')).toBe(429);
    expect(await tryFrom('127.0.0.3', ADMIN_PASSWORD, '127.0.0.2')).toBe(200);
  });
});

test.skipIf((!caddyPath && !isCi) || lacksRedis)(
  'nodes play behind their own Caddy, which logs no ticket',
  async () => {
    const redis = await startRedis();
    const [httpPort, httpsPort, ...ports] = await Promise.all(Array.from({ length: 4 }, freePort));
    const nodesOrigin = `https://127.0.0.1:${httpsPort}`;
    const nodes = await Promise.all(
      ports.map((PORT, index) =>
        realNode(redis, { PORT, ARENA_URL: `${nodesOrigin}/${index + 1}/` }),
      ),
    );
    const [NODE_1, NODE_2] = ports.map((port) => `127.0.0.1:${port}`);
    const env = { NODES_DOMAIN: '127.0.0.1', NODE_1, NODE_2 };
    const caddy = await startCaddy('nodes', { httpPort, httpsPort, env });
    // With no process of its own, the portal can play only on a node.
    const { origin, ca } = await behind(CADDY, { ...redis.env, ARENA_PROCESSES: '0' });
    setGlobalDispatcher(new Agent({ connect: { ca: [ca, caddy.ca] } }));
    const statusOf = async (path) => (await createVisitor(nodesOrigin).get(path)).status;
    await eventually(async () => expect(await statusOf('/1/healthz')).toBe(200));
    await untilServing({ visitor: () => createVisitor(origin) }, 2, ADMIN_PASSWORD);

    await tourTheArcade(origin);

    nodes[0].child.kill('SIGKILL');
    await nodes[0].ended;
    const paths = ['/1/?ticket=unguessable', '/2/healthz', '/3/healthz'];
    expect(await Promise.all(paths.map(statusOf))).toEqual([502, 200, 404]);
    const log = await caddy.stop();
    expect(log).toContain('connection refused');
    expect(log).not.toContain('ticket');
  },
);
