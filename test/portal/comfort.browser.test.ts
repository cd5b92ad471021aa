import { expect } from 'vitest';
import { accessibilityFaults, browserTest, openPage } from '../support/browser.ts';
import { startPortal } from '../support/portal.ts';

const marksOn = (page) => page.evaluate(() => Object.keys(document.documentElement.dataset).sort());
const slot = (page, name) => page.getByRole('button', { name });

browserTest('settings start from the system’s, reach other tabs, last, and reset', async () => {
  const page = await openPage(await startPortal(), { contrast: 'more' });
  const other = await page.context().newPage();
  await Promise.all([page.goto('/settings'), other.goto('/')]);
  expect(await marksOn(page)).toEqual(['fullMotion', 'highContrast']);
  expect(await accessibilityFaults(page)).toEqual([]);

  for (const name of ['Colour-blind', 'High contrast', 'Reduced motion', 'Sound visualisation']) {
    await page.getByRole('checkbox', { name }).click();
  }
  await page.getByLabel('Volume').fill('35');
  await expect
    .poll(() => marksOn(other))
    .toEqual(['colourBlind', 'reducedMotion', 'soundVisualisation']);

  await page.setViewportSize({ width: 360, height: 740 });
  await page.reload();
  expect(await page.getByLabel('Volume').inputValue()).toBe('35');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Reset sight and sound' }).click();
  expect(await marksOn(page)).toEqual(['fullMotion', 'highContrast']);
});

browserTest('a slot takes a key by its printed name or a mouse button, and resets', async () => {
  const page = await openPage(await startPortal());
  await page.goto('/settings');
  await slot(page, 'Throw, key 1: Space').press('Enter');
  const onAzerty = { code: 'KeyQ', key: 'a', bubbles: true };
  await page.locator(':focus').dispatchEvent('keydown', onAzerty);
  await slot(page, 'Throw, key 1: A').click();
  await slot(page, 'Throw, key 1: A').click();
  await page.getByText('Throw is now Left click.').waitFor();
  await slot(page, 'Throw, key 2: A').click();
  await slot(page, 'Throw, key 2: A').click({ button: 'right' });
  await page.getByText('in use for Flashlight, which is now F or A').waitFor();
  expect(await page.locator('[data-key-form] [aria-pressed=true]').count()).toBe(0);

  await slot(page, 'Reset keys').first().click();
  await slot(page, 'Throw, key 1: Space').waitFor();
});

browserTest('without JavaScript the settings say that they need it', async () => {
  const page = await openPage(await startPortal(), { javaScriptEnabled: false });
  await page.goto('/settings');
  expect(await page.locator('#comfort .notice').innerText()).toContain('need JavaScript');
  expect(await page.getByLabel('Volume').isVisible()).toBe(false);
  expect(await page.locator('.key-form button:visible').count()).toBe(0);
});
