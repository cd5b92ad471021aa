import { expect } from 'vitest';
import { browserTest, openPage, press, visitAs } from '../support/browser.ts';
import { startHunt } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { guestNamed } from '../support/results.ts';
import { openRoom } from '../support/rooms.ts';

/** As if someone had signed in from another tab. */
async function handOver(page, visitor) {
  const otherTab = await page.context().newPage();
  await visitAs(otherTab, visitor, '/healthz');
  await otherTab.close();
}

browserTest('a lobby or a hunt left open does nothing for the browser’s next player', async () => {
  const { portal, path, people } = await openRoom();
  const hunt = await startHunt(portal, {}, people[0]);
  const page = await openPage(portal);
  for (const [address, field] of [
    [path, '#chat-form [name=message]'],
    [hunt.path, '#command'],
  ]) {
    await visitAs(page, people[0], address);
    await handOver(page, people[1]);
    await page.locator(field).fill('Boo');
    await page.locator(field).press('Enter');
    await page.locator('.toast', { hasText: 'You are signed out' }).first().waitFor();
  }
  expect((await people[1].get(path)).html).not.toContain('Boo');
});

browserTest('without JavaScript, Delete on a page whose session has ended says so', async () => {
  const portal = await startPortal();
  const page = await openPage(portal, { javaScriptEnabled: false });
  await visitAs(page, await guestNamed(portal, 'Owl'), '/settings');
  await page.context().clearCookies();
  await page.locator('[name=confirm]').check();
  await press(page, 'Delete my data');
  await page.getByRole('heading', { name: 'You are signed out' }).waitFor();
  expect(portal.query('SELECT name FROM players')).toEqual([{ name: 'Owl' }]);
});
