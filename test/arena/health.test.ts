import { expect, onTestFinished, test } from 'vitest';
import { HEALTHY_MS, RESTART_DELAYS_MS } from '../../server/arena/arenas.ts';
import { buildApp } from '../../server/main/app.ts';
import { readConfig } from '../../server/platform/config.ts';
import { manualClock } from '../support/clock.ts';
import { scratchFolder } from '../support/portal.ts';
import { createVisitor } from '../support/visitor.ts';

test('/healthz fails from an arena process’s third crash in a row, until one has lasted', async () => {
  const clock = manualClock();
  let child = null;
  function openLink(events) {
    child = events;
    return { send() {}, async stop() {} };
  }
  const config = readConfig({ DATA_DIR: scratchFolder() });
  const app = await buildApp({ config, clock, openLink, writeLog() {} });
  onTestFinished(() => app.close());
  const monitor = createVisitor(await app.listen({ port: 0, host: '127.0.0.1' }));

  const statuses = [];
  for (const delayMs of RESTART_DELAYS_MS.slice(0, 3)) {
    child.lost('It crashed');
    clock.advance(delayMs + 1);
    statuses.push((await monitor.get('/healthz')).status);
  }
  expect(statuses).toEqual([200, 200, 503]);
  expect((await monitor.get('/')).status).toBe(200);
  clock.advance(HEALTHY_MS);
  expect((await monitor.get('/healthz')).status).toBe(200);
});
