import { expect } from 'vitest';
import { browserTest, openPage } from '../support/browser.ts';
import { startPortal } from '../support/portal.ts';
import { scorekeeper } from '../support/results.ts';

async function boardOfTwoPages() {
  const portal = await startPortal();
  const scores = scorekeeper(portal);
  for (let score = 1; score <= 21; score++) scores.hunt(scores.addPlayer(`Owl ${score}`), score);
  const page = await openPage(portal);
  await page.goto('/leaderboards/hunt');
  return page;
}

browserTest('paging keeps the focus on the board, and Back and Forward retrace it', async () => {
  const page = await boardOfTwoPages();
  await page.getByRole('link', { name: 'Next' }).press('Enter');
  await page.locator('#board:focus [data-rank="21"]').waitFor();
  await page.goBack();
  await page.locator('[data-rank="1"]').waitFor();
  await page.goForward();
  await page.locator('[data-rank="21"]').waitFor();
  expect(page.url()).toContain('page=2');
});

browserTest('a request that never reaches the arcade says so, and can be repeated', async () => {
  const page = await boardOfTwoPages();
  const warning = page.getByRole('alert').getByText('Cannot reach the arcade');
  const failures = {
    Today: (route) => route.abort(),
    'This week': (route) => route.fulfill({ status: 502, body: '<h1>Bad Gateway</h1>' }),
  };
  for (const [name, fail] of Object.entries(failures)) {
    const address = page.url();
    await page.route('**/leaderboards/**', fail, { times: 1 });
    await page.getByRole('link', { name }).click();
    await warning.waitFor();
    expect([page.url(), await page.locator('[data-rank]').count()]).toEqual([address, 20]);

    await page.getByRole('link', { name }).click();
    await page.getByRole('heading', { name: `Normal, ${name}` }).waitFor();
    expect(await warning.count()).toBe(0);
  }
});

browserTest('a request that is never answered gives up, and says so', async () => {
  const page = await boardOfTwoPages();
  await page.clock.install();
  await page.route('**/leaderboards/**', () => {});
  await Promise.all([
    page.waitForRequest(/period=today/),
    page.getByRole('link', { name: 'Today' }).click(),
  ]);
  await page.clock.fastForward(20_000);
  await page.getByRole('alert').getByText('Cannot reach the arcade').waitFor();
  expect(await page.locator('[data-rank]').count()).toBe(20);
});

browserTest('a page that Back revives from the browser’s cache loads afresh', async () => {
  const page = await boardOfTwoPages();
  // Playwright turns that cache off, so its event stands in for it.
  const revive = () => void dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  const [request] = await Promise.all([page.waitForRequest(page.url()), page.evaluate(revive)]);
  expect(request.isNavigationRequest()).toBe(true);
});
