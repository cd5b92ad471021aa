import { expect } from 'vitest';
import { accessibilityFaults, browserTest, openPage, press } from '../support/browser.ts';
import { startPortal } from '../support/portal.ts';

async function type(page, command, until) {
  await page.locator('#command').fill(command);
  await page.locator('#command').press('Enter');
  await page.locator(until).waitFor();
}

for (const javaScriptEnabled of [true, false]) {
  browserTest(
    `the buttons save and load, with scripts ${javaScriptEnabled ? 'on' : 'off'}`,
    async () => {
      const page = await openPage(await startPortal(), { javaScriptEnabled });
      await page.goto('/hunt');
      await press(page, 'Play The Radley House');
      await page.waitForURL('**/hunt/runs/*');
      let pagesLoaded = 0;
      page.on('load', () => pagesLoaded++);
      await press(page, 'Saves');
      await page.getByLabel('Name (optional, up to 24 characters)').pressSequentially('Gate');
      await press(page, 'Save');
      await page.getByText('Saved as “Gate”').waitFor();
      await type(page, 'north', '[data-room=FRONT-PORCH]');
      await press(page, 'Saves');
      if (javaScriptEnabled) expect(await accessibilityFaults(page)).toEqual([]);
      await page.getByRole('button', { name: 'Load as practice' }).click();
      await page.locator('[data-room=STREET-01]').waitFor();
      expect(await page.locator('#status').textContent()).toContain('practice');
      expect(await page.locator('#saves').isVisible()).toBe(false);
      expect(pagesLoaded === 0).toBe(javaScriptEnabled);
    },
  );
}

browserTest('a daily result is copied over plain HTTP', async () => {
  const page = await openPage(await startPortal());
  await page.goto('/');
  await press(page, 'Take the challenge: The Halloween Hunt');
  await type(page, 'take all. really go home', '#ending');
  expect(await accessibilityFaults(page)).toEqual([]);
  const result = await page.locator('#share').inputValue();
  await press(page, 'Copy to share');
  await page.getByRole('button', { name: 'Copied' }).waitFor();

  await page.setContent('<textarea></textarea>');
  await page.locator('textarea').press('ControlOrMeta+V');
  expect(await page.locator('textarea').inputValue()).toBe(result);
});
