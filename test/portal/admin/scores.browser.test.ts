import { expect } from 'vitest';
import { adminPassword } from '../../support/admin.ts';
import { accessibilityFaults, browserTest, openPage } from '../../support/browser.ts';
import { startHunt } from '../../support/hunter.ts';
import { startPortal } from '../../support/portal.ts';
import { scorekeeper } from '../../support/results.ts';

browserTest('on a phone, the admin pages, searches, hides a score and opens one', async () => {
  const portal = await startPortal();
  const hunt = await startHunt(portal);
  await hunt.type('really go home');
  const keeper = scorekeeper(portal);
  for (let n = 1; n <= 30; n++) keeper.hunt(keeper.addPlayer(`Owl ${n}`), n * 100);

  const page = await openPage(portal, { viewport: { width: 360, height: 740 } });
  const rows = () => page.locator('.score-list tbody tr').count();
  await page.goto('/admin/leaderboards/hunt');
  await page.fill('#password', adminPassword(portal));
  await page.press('#password', 'Enter');
  await page.waitForLoadState();

  await page.click('#next-page');
  await expect.poll(rows).toBe(6);
  await page.goBack();
  await expect.poll(rows).toBe(25);
  await page.waitForLoadState();

  await page.locator('#name').pressSequentially('OWL 17');
  await expect.poll(rows).toBe(1);
  const address = page.url();
  await page.getByRole('button', { name: 'Hide' }).press('Enter');
  await page.locator('[data-hidden] button:focus').waitFor();
  expect(page.url()).toBe(address);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.reload();
  expect([await rows(), await page.inputValue('#name')]).toEqual([1, 'OWL 17']);

  await page.goto('/admin/scores/1');
  expect(await accessibilityFaults(page)).toEqual([]);
});
