import { expect, test } from 'vitest';
import { adminPassword, basicAuth } from '../support/admin.ts';
import { beginRun } from '../support/janitor.ts';
import { startPortal } from '../support/portal.ts';
import { openRoom } from '../support/rooms.ts';

async function scrape(portal) {
  const response = await portal.visitor().get('/admin/metrics', basicAuth(adminPassword(portal)));
  expect(response.headers['content-type']).toContain('text/plain; version=0.0.4');
  const samples = [...response.html.matchAll(/^([^#\n]+) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
}

test('only the admin may read them', async () => {
  const visitor = (await startPortal()).visitor();
  for (const headers of [{}, basicAuth('a guess')]) {
    const { status, html } = await visitor.get('/admin/metrics', headers);
    expect(status).not.toBe(200);
    expect(html).not.toContain('curfew_rooms');
  }
});

test('they count rooms, runs, sockets and ticks, and weigh the process', async () => {
  const { portal, path, people, start } = await openRoom();
  await start();
  await people[0].socket(`${path}/socket`);
  await people[1].socket(`${path}/live`);
  const janitor = portal.visitor();
  await janitor.socket(`${(await beginRun(portal, janitor)).path}/socket`);
  portal.clock.advance(1000);

  const metrics = await scrape(portal);
  expect(metrics).toMatchObject({
    curfew_rooms: 1,
    curfew_phack_man_runs: 1,
    curfew_arenas: 2,
    curfew_sockets: 3,
    curfew_tick_lateness_seconds_count: 60,
    'curfew_tick_lateness_seconds_bucket{le="0.001"}': 60,
  });
  expect(metrics.process_cpu_seconds_total).toBeGreaterThan(0);
  expect(metrics.process_resident_memory_bytes).toBeGreaterThan(10e6);
  expect(metrics.nodejs_heap_size_used_bytes).toBeGreaterThan(1e6);
  expect(metrics).toHaveProperty('nodejs_eventloop_lag_p99_seconds');
});

test('requests are counted by pattern, so visitors can neither add labels nor leak links', async () => {
  const portal = await startPortal();
  for (const path of ['/replays/one', '/replays/two', '/nowhere', '/']) {
    await portal.visitor().get(path);
  }
  const counts = Object.entries(await scrape(portal)).filter(([name]) =>
    name.startsWith('curfew_request_duration_seconds_count'),
  );
  expect(counts.map(([name, count]) => [name.match(/{(.*)}/)[1], count])).toEqual([
    ['method="GET",route="/replays/:id",status="4xx"', 2],
    ['method="any",route="none",status="4xx"', 1],
    ['method="GET",route="/",status="2xx"', 1],
  ]);
});
