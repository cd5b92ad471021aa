import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NODES } from '../../server/games/phack-man/rules/tables/tuning.ts';
import { paths } from '../../server/platform/paths.ts';
import { accessibilityFaults, browserTest, openPage } from '../support/browser.ts';
import { startPortal } from '../support/portal.ts';

const PURSE = NODES.startingIndustry;

/** Floor 1, just after the countdown. It moves on only between looks at the page. */
async function firstFloor(options) {
  const portal = await startPortal();
  const page = await openPage(portal, options);
  await page.goto('/phack-man');
  const begun = await page.evaluate(() =>
    fetch('/phack-man/runs', { method: 'POST', body: new URLSearchParams({ seed: '7' }) }).then(
      ({ url }) => url,
    ),
  );
  await page.goto(begun);
  const playUntil = (look) =>
    expect.poll(() => {
      portal.clock.advance(50);
      return look();
    });
  const phase = () => page.locator('#arena').getAttribute('data-phase');
  const industry = () => page.locator('#industry').getAttribute('data-count').then(Number);
  const advice = () => page.locator('.hud-advice').innerText();
  await playUntil(phase).toBe('playing');
  return { page, playUntil, phase, industry, advice };
}

browserTest('keys walk, build and open the screens, and a hidden tab pauses', async () => {
  const { page, playUntil, phase, industry, advice } = await firstFloor();
  const { keyboard } = page;
  const screen = () => page.evaluate(() => document.querySelector('[data-screen]')?.dataset.screen);
  await expect.poll(advice).toContain('to walk');
  await page.getByRole('button', { name: 'Mute' }).click();

  await keyboard.press('KeyC');
  await playUntil(advice).toContain('Fixed Turret for 10');
  expect(await accessibilityFaults(page)).toEqual([]);
  await keyboard.press('KeyC');
  await playUntil(advice).toContain('Which way');
  await keyboard.press('KeyC');
  await playUntil(industry).toBe(PURSE - 10);
  await keyboard.press('Space');
  await playUntil(phase).toBe('playing');

  await keyboard.down('KeyD');
  await playUntil(industry).toBeGreaterThan(PURSE - 10);
  for (const [key, name] of [
    ['KeyV', 'menu'],
    ['Escape', 'pause'],
  ]) {
    await keyboard.press(key);
    await playUntil(screen).toBe(name);
    await playUntil(phase).toBe('paused');
    await keyboard.press(key);
    await playUntil(phase).toBe('playing');
    await playUntil(screen).toBeUndefined();
  }

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await playUntil(screen).toBe('pause');
});

browserTest('thumbs cycle, build and sell on a small phone', async () => {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
  const { page, playUntil, phase, industry, advice } = await firstFloor(phone);
  const tap = (name) => page.locator(`[data-name="${name}"]`).tap();

  await tap('Next');
  await tap('Use');
  await playUntil(advice).toContain('Omni Turret for 20');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.touchscreen.tap(260, 260);
  await tap('Use');
  await playUntil(industry).toBe(PURSE - 20);
  await tap('Sell');
  await playUntil(industry).toBe(PURSE - 10);
  await tap('Shoot');
  await playUntil(phase).toBe('playing');
  await page.locator('[data-gadget-menu]').tap();
  await playUntil(phase).toBe('paused');
});

test('the island is under 40 KB gzipped', () => {
  const url = JSON.parse(readFileSync(paths.assetManifest, 'utf8'))['phack-man/main.ts'];
  const file = join(paths.assets, `${url.replace('/assets/', '')}.gz`);
  expect(readFileSync(file).length).toBeLessThan(40_000);
});
