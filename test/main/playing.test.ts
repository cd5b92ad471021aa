import { expect, test } from 'vitest';
import { signedInAdmin } from '../support/admin.ts';
import { realNode, untilServing } from '../support/cluster.ts';
import { runCurfew } from '../support/process.ts';
import { lacksRedis, startRedis } from '../support/redis.ts';
import { tourTheArcade } from '../support/tour.ts';
import { createVisitor } from '../support/visitor.ts';

const ADMIN_PASSWORD = 'open sesame';

/** The house check and the postcard's printer are each built apart from the portal. */
async function makeThings(origin) {
  const ada = createVisitor(origin);
  const quiz = { title: 'Sums', treasure: 'gem', pasted: '1+1? 2\n2+2? 4\n3+3? 6' };
  expect((await ada.post('/hunt/houses/new', quiz)).status).toBe(303);
  const { location: editor } = await ada.submit('/hunt/houses', { title: 'Mine' });
  expect((await ada.submit(editor.replace(/edit$/, 'publish'))).location).toMatch(/^\/h\//);

  const { location: daily } = await ada.submit('/hunt/daily');
  const { location: postcard } = await ada.submit(`${daily}/photos`, { caption: 'Boo' });
  const { status, headers } = await ada.get(`${postcard}.png`);
  expect([status, headers['content-type']]).toEqual([200, 'image/png']);
}

// .ci/package runs these against each installed copy as well.
test('from an empty folder it serves all three games and the admin, and logs nothing', async () => {
  const curfew = runCurfew([], { ADMIN_PASSWORD });
  const origin = await curfew.origin();
  await tourTheArcade(origin);
  await makeThings(origin);
  const admin = await signedInAdmin({ origin }, ADMIN_PASSWORD);
  expect((await admin.get('/admin/metrics')).html).toContain('curfew_rooms 1');

  curfew.child.kill('SIGTERM');
  const { code, stdout, stderr } = await curfew.ended;
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).not.toContain(ADMIN_PASSWORD);
});

test.skipIf(lacksRedis)('`curfew arena` joins its portal', async () => {
  const redis = await startRedis();
  const origin = await runCurfew([], { ...redis.env, ADMIN_PASSWORD }).origin();
  await realNode(redis);
  await untilServing({ visitor: () => createVisitor(origin) }, 1, ADMIN_PASSWORD);
});
