import { expect } from 'vitest';
import { accessibilityFaults, browserTest, follow, openPage, visitAs } from '../support/browser.ts';
import { startHunt } from '../support/hunter.ts';
import { beginRun } from '../support/janitor.ts';
import { startPortal } from '../support/portal.ts';

const PHONE = { viewport: { width: 390, height: 844 } };

async function fullShelf(options) {
  const portal = await startPortal();
  const visitor = portal.visitor();
  for (const action of ['daily', 'runs', 'runs', 'runs', 'runs']) {
    const run = await beginRun(portal, visitor, {}, `/phack-man/${action}`);
    run.stage(({ ledgers }) => Object.assign(ledgers[0].points, { nests: 1200 }));
    await visitor.post(`${run.path}/pause`);
  }
  await (await startHunt(portal, {}, visitor)).type('north');
  const page = await openPage(portal, options);
  await visitAs(page, visitor, '/');
  const click = (name) => follow(page.getByRole('button', { name }).first());
  return { portal, page, click };
}

browserTest('without JavaScript, runs are dismissed from the list and at the limit', async () => {
  const { portal, page, click } = await fullShelf({ javaScriptEnabled: false });
  await click('Dismiss');
  await click('Dismiss for good');
  expect(await page.locator('#unfinished li').count()).toBe(5);

  await click(/New game.*Phack Man/);
  await click('Dismiss and start');
  await page.waitForURL(/\/phack-man\/runs\/[^/]+$/);
  expect(portal.query('SELECT score FROM results')).toEqual([{ score: 1200 }]);
});

browserTest('the list and both questions are accessible on a phone', async () => {
  const { page, click } = await fullShelf(PHONE);
  expect(await accessibilityFaults(page)).toEqual([]);
  for (const button of [/New game.*Phack Man/, 'Dismiss']) {
    await page.goto('/');
    await click(button);
    await page.getByRole('alert').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  }
});
