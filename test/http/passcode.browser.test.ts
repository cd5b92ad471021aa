import { expect } from 'vitest';
import { accessibilityFaults, browserTest, openPage, press } from '../support/browser.ts';
import { startPortal } from '../support/portal.ts';

async function give(page, passcode) {
  await page.getByLabel('Passcode').fill(passcode);
  await press(page, 'Let me in');
}

browserTest('without JavaScript, a form outlasts a change of passcode', async () => {
  const portal = await startPortal({ env: { PASSCODE: 'owl' } });
  const page = await openPage(portal, { javaScriptEnabled: false, reducedMotion: 'reduce' });
  await page.goto('/me');
  await give(page, 'Owl');
  await page.locator('[name=name]').fill('Moth & "Bat"');
  await portal.reconfigure({ PASSCODE: 'bat' });
  await page.locator('[name=name]').press('Enter');
  await give(page, 'owl');
  await give(page, 'bat');
  await press(page, 'Send it');
  expect(portal.query('SELECT name FROM players')).toEqual([{ name: 'Moth & "Bat"' }]);
});

browserTest(
  'an open lobby asks for a new passcode, and an open hunt keeps its command',
  async () => {
    const portal = await startPortal({ env: { PASSCODE: 'owl' } });
    const page = await openPage(portal, { viewport: { width: 320, height: 640 } });
    await page.goto('/');
    await give(page, 'wrong');
    expect(await accessibilityFaults(page)).toEqual([]);
    await give(page, 'owl');
    await page.locator('form[action="/rooms"][method=post] button').first().click();
    await page.locator('#invite-link').waitFor();
    const lobby = page.url();
    await portal.reconfigure({ PASSCODE: 'bat' });
    await page.getByLabel('Passcode').waitFor();
    await page.setViewportSize({ width: 1280, height: 800 });
    expect(await accessibilityFaults(page)).toEqual([]);
    await give(page, 'bat');
    expect(page.url()).toBe(lobby);

    await page.goto('/hunt');
    await page.locator('form[action="/hunt/runs"] button').first().click();
    await page.locator('#command').fill('look');
    await portal.reconfigure({ PASSCODE: 'rat' });
    await page.locator('#command').press('Enter');
    const link = page.getByRole('link', { name: 'Give it in a new tab' });
    const [tab] = await Promise.all([page.waitForEvent('popup'), link.click()]);
    await give(tab, 'rat');
    expect(await page.locator('#command').inputValue()).toBe('look');
  },
);
