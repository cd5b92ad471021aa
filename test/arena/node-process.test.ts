import { describe, expect, test } from 'vitest';
import { realNode } from '../support/cluster.ts';
import { realPortal } from '../support/faults.ts';
import { beginRun } from '../support/janitor.ts';
import { scratchFolder } from '../support/portal.ts';
import { lacksRedis, startRedis } from '../support/redis.ts';
import { eventually } from '../support/rooms.ts';
import { createVisitor } from '../support/visitor.ts';

/* The built portal and `curfew arena`, as processes of their own. */

describe.skipIf(lacksRedis)('a real node', () => {
  test('plays a run, and hands it back when it is told to stop', async () => {
    const redis = await startRedis();
    const [node, portal] = await Promise.all([
      realNode(redis),
      realPortal(scratchFolder(), { ...redis.env, ARENA_PROCESSES: '0' }),
    ]);
    expect((await createVisitor(node.origin).get('/healthz')).status).toBe(200);
    const run = await beginRun(portal, portal.visitor());
    const janitor = await eventually(() => run.connect());
    await eventually(() => expect(janitor.frameCount).toBeGreaterThan(2));

    node.child.kill('SIGTERM');
    expect(await node.ended).toMatchObject({ code: 0, stderr: '' });
    expect(await janitor.closed).toBe(4005);
  });
});
