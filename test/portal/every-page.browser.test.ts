import { expect, test } from 'vitest';
import { accessibilityFaults, browserTest, openPage, visitAs } from '../support/browser.ts';
import { everyPage } from '../support/every-page.ts';
import { registeredRoutes } from '../support/routes.ts';
import { someOf } from '../support/sweep.ts';

/** Files, fragments and redirects. */
const NOT_PAGES = [
  '/hunt/house.schema.json',
  '/hunt/houses/:id/export',
  '/account/export',
  '/admin/leaderboards',
  '/admin/leaderboards/:game.csv',
  '/rooms/:code/standings.csv',
  '/admin/metrics',
  '/favicon.ico',
  '/healthz',
  '/hunt/runs/:id/changes',
  '/leaderboards',
  '/lights-out/rooms',
  '/manifest.webmanifest',
  '/phack-man/runs/:id/screen',
  '/photos/:id.png',
  '/replays/:id/tape',
  '/rooms/:code/play',
  '/service-worker.js',
];

test('no page is left out of the list of pages', async () => {
  const routes = await registeredRoutes();
  const readable = routes.filter(
    ({ method, url, websocket }) => method === 'GET' && !websocket && !url.startsWith('/assets/'),
  );
  const { pages } = await everyPage();
  expect([...Object.keys(pages), ...NOT_PAGES].sort()).toEqual(
    readable.map(({ url }) => url).sort(),
  );
});

for (const width of someOf([320, 1280])) {
  browserTest(`at ${width} px every page fits, has its own title and passes axe-core`, async () => {
    const { portal, pages } = await everyPage();
    const page = await openPage(portal, {
      viewport: { width, height: 800 },
      reducedMotion: 'reduce',
    });
    const routeOfTitle = new Map();
    const faults = [];
    for (const [route, visits] of Object.entries(pages)) {
      for (const [visitor, address] of visits) {
        await visitAs(page, visitor, address);
        const found = await accessibilityFaults(page);
        const title = await page.title();
        if ((routeOfTitle.get(title) ?? route) !== route) found.push(`title: ${title}`);
        routeOfTitle.set(title, route);
        faults.push(...found.map((fault) => `${address} ${fault}`));
      }
    }
    expect(faults).toEqual([]);
  });
}
