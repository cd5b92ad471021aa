import { describe, expect } from 'vitest';
import { adminPassword } from '../support/admin.ts';
import { accessibilityFaults, browserTest, openPage, visitAs } from '../support/browser.ts';
import { realNode, untilServing } from '../support/cluster.ts';
import { realPortal } from '../support/faults.ts';
import { freePort } from '../support/nginx.ts';
import { scratchFolder } from '../support/portal.ts';
import { lacksRedis, startRedis } from '../support/redis.ts';

describe.skipIf(lacksRedis)('a match on a real node', () => {
  browserTest(
    'plays through a restart of the portal, and moves when its node is drained',
    async () => {
      const [redis, port, dataDir] = [await startRedis(), await freePort(), scratchFolder()];
      const startPortal = () => realPortal(dataDir, { ...redis.env, PORT: `${port}` });
      const [node, portal] = await Promise.all([realNode(redis), startPortal()]);
      await untilServing(portal, 1);
      const host = portal.visitor();
      const { location: path } = await host.post('/lights-out/rooms');
      await host.submit(`${path}/bots`, { skill: 'sleepy' });

      const page = await openPage({ port });
      /** Each socket on which an arena has spoken. */
      const sockets = [];
      page.on('websocket', (socket) => {
        // The room's own socket is binary too, since its screens are gzipped.
        if (new URL(socket.url()).pathname.endsWith('/live')) return;
        const seen = { isOnNode: socket.url().includes(new URL(node.origin).host), frames: 0 };
        socket.on('framereceived', ({ payload }) => {
          if (typeof payload !== 'string' && ++seen.frames === 1) sockets.push(seen);
        });
      });
      const places = () => sockets.map(({ isOnNode }) => (isOnNode ? 'node' : 'portal'));
      const isLive = () => page.locator('[data-link="live"]').waitFor();
      await visitAs(page, host, path);
      await host.submit(`${path}/start`);
      await isLive();
      expect(places()).toEqual(['node']);

      portal.child.kill('SIGKILL');
      await portal.ended;
      const framesBefore = sockets[0].frames;
      await expect.poll(() => sockets[0].frames).toBeGreaterThan(framesBefore);
      const next = await startPortal();
      await expect.poll(places).toEqual(['node', 'node']);
      await isLive();

      const admin = next.visitor();
      await admin.submit('/admin/login', { password: adminPassword(next) });
      const office = await openPage({ port });
      await visitAs(office, admin, '/admin/nodes');
      expect(await accessibilityFaults(office)).toEqual([]);
      await office.getByRole('button', { name: /^Drain/ }).click();
      await office.getByRole('button', { name: /^Undrain/ }).waitFor();
      await expect.poll(places).toEqual(['node', 'node', 'portal']);
      await isLive();
    },
    120_000,
  );
});
