import { expect } from 'vitest';
import { adminPassword } from '../../support/admin.ts';
import { accessibilityFaults, browserTest, follow, openPage } from '../../support/browser.ts';
import { startPortal } from '../../support/portal.ts';
import { guestNamed, scorekeeper } from '../../support/results.ts';

browserTest('the admin finds and bans a player in mid-hunt, and closes a room', async () => {
  const portal = await startPortal();
  const player = await openPage(portal);
  await player.goto('/hunt');
  await player.locator('form[action="/hunt/runs"] .button--primary').first().click();
  await player.waitForURL('**/hunt/runs/*');
  portal.query("UPDATE players SET name = 'Mallory'");
  scorekeeper(portal).hunt(1, 1200);
  const ben = await guestNamed(portal, 'Ben');

  const page = await openPage(portal, { viewport: { width: 360, height: 800 } });
  const click = (role, name) => follow(page.getByRole(role, { name }).first());
  async function expectSound(heading) {
    await page.getByRole('heading', { name: heading }).first().waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  }

  await page.goto('/admin');
  await expectSound('The night office');
  await page.getByLabel('Admin password').fill(adminPassword(portal));
  await page.getByLabel('Admin password').press('Enter');
  await page.getByText('Plays as a table').click();
  await expectSound('Overview');

  await click('link', 'Players');
  await page.getByRole('searchbox').fill('mall');
  await page.waitForURL(/q=mall/);
  await page.getByRole('link', { name: 'Ben' }).waitFor({ state: 'detached' });
  await expectSound('Players');
  await click('link', 'Mallory');
  await click('button', 'Ban this player');
  await page.locator('.notice:focus').waitFor();
  await expectSound('Unban');
  await player.bringToFront();
  await player.getByRole('heading', { name: 'You are banned' }).waitFor();

  await click('link', 'Rooms');
  await page.getByText('No room is open').waitFor();
  await ben.post('/lights-out/rooms');
  await page.getByRole('link', { name: 'Ben' }).waitFor();
  await expectSound('Live rooms');
  await click('link', 'Close room');
  await click('button', 'Close room');
  await page.getByText('The room is closed').waitFor();
  await click('link', 'Log');
  await expectSound('Audit log');
  expect(await page.locator('.audit li').count()).toBe(2);
});
