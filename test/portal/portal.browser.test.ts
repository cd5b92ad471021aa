import { expect } from 'vitest';
import { accessibilityFaults, browserTest, openPage } from '../support/browser.ts';
import { startPortal } from '../support/portal.ts';
import { scorekeeper } from '../support/results.ts';

browserTest(
  'leaderboard tabs swap in place, at addresses that Back and reload honour',
  async () => {
    const portal = await startPortal();
    const scores = scorekeeper(portal);
    scores.hunt(scores.addPlayer('Owl'), 700);
    const page = await openPage(portal);
    await page.goto('/leaderboards/hunt');
    await page.evaluate(() => Object.assign(window, { isSameDocument: true }));

    await page.getByRole('link', { name: 'Today' }).press('Enter');
    await page.getByRole('heading', { name: 'Normal, today' }).waitFor();
    expect(page.url()).toContain('period=today');
    expect(await page.evaluate(() => [window.isSameDocument, document.activeElement.id])).toEqual([
      true,
      'period-today',
    ]);
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.goBack();
    await page.getByRole('heading', { name: 'Normal, all time' }).waitFor();
  },
);

browserTest('a visitor names themselves, makes an account and signs in elsewhere', async () => {
  const portal = await startPortal();
  const laptop = await openPage(portal);
  await laptop.goto('/me');
  await laptop.locator('#name').fill('x'.repeat(25));
  await laptop.locator('#name').press('Enter');
  await laptop.getByRole('alert').getByText('24 characters at most').waitFor();
  expect(await laptop.locator('#name').inputValue()).toBe('x'.repeat(25));
  await laptop.locator('#name').fill('Owl 🦉');
  await laptop.locator('#name').press('Enter');
  await laptop.getByRole('heading', { name: 'Owl 🦉' }).waitFor();

  async function enterCredentials(page, path) {
    await page.goto(path);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.locator('#username').fill('owl');
    await page.locator('#password').fill('past my bedtime');
    await page.locator('#password').press('Enter');
  }
  await enterCredentials(laptop, '/settings');
  await laptop.getByText('Your progress is safe').waitFor();
  expect(await accessibilityFaults(laptop)).toEqual([]);

  const phone = await openPage(portal, { viewport: { width: 360, height: 740 } });
  await enterCredentials(phone, '/sign-in');
  await phone.getByRole('heading', { name: 'Owl 🦉' }).waitFor();
  expect(await accessibilityFaults(phone)).toEqual([]);
});
