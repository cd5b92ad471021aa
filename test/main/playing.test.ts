import { expect, test } from 'vitest';
import { signedInAdmin } from '../support/admin.ts';
import { runCurfew } from '../support/process.ts';
import { tourTheArcade } from '../support/tour.ts';

// .ci/package runs this against each installed copy as well.
test('from an empty folder it serves all three games and the admin, and logs nothing', async () => {
  const ADMIN_PASSWORD = 'open sesame';
  const curfew = runCurfew([], { ADMIN_PASSWORD });
  const origin = await curfew.origin();
  await tourTheArcade(origin);
  const admin = await signedInAdmin({ origin }, ADMIN_PASSWORD);
  expect((await admin.get('/admin/metrics')).html).toContain('curfew_rooms 1');

  curfew.child.kill('SIGTERM');
  const { code, stdout, stderr } = await curfew.ended;
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).not.toContain(ADMIN_PASSWORD);
});
