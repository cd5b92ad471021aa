import { expect } from 'vitest';
import { browserTest, openPage } from './support/browser.ts';
import { startPortal } from './support/portal.ts';

/* The default run's only browser tests: each game starts from the front page and takes a key. */

async function play(title) {
  const portal = await startPortal();
  const page = await openPage(portal, { reducedMotion: 'reduce' });
  await page.goto('/');
  await page.getByRole('button', { name: `Play ${title}` }).click();
  const playUntil = (selector) =>
    expect
      .poll(() => {
        portal.clock.advance(200);
        return page.locator(selector).count();
      })
      .toBe(1);
  return { page, playUntil };
}

browserTest('the hunt answers a typed command', async () => {
  const { page, playUntil } = await play('The Halloween Hunt');
  await page.locator('#command:focus').waitFor();
  await page.waitForLoadState();
  await page.keyboard.type('north\n');
  await playUntil('[data-room=FRONT-PORCH]');
  expect(await page.locator('#transcript .echo').allTextContents()).toEqual(['north']);
});

browserTest('Lights Out starts a match against bots, which Escape pauses', async () => {
  const { page, playUntil } = await play('Lights Out');
  await playUntil('#arena[data-phase=playing]');
  expect(await page.locator('.hud-players .bot-mark').count()).toBe(3);
  await page.keyboard.press('Escape');
  await playUntil('#arena[data-phase=paused]');
});

browserTest('Phack Man starts floor 1, which Escape pauses', async () => {
  const { page, playUntil } = await play('Phack Man');
  await playUntil('#arena[data-phase=playing]');
  expect(await page.locator('#floor').getAttribute('data-floor')).toBe('1');
  await page.keyboard.press('Escape');
  await playUntil('#arena[data-phase=paused]');
});
