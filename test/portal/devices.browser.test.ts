import { expect } from 'vitest';
import { accessibilityFaults, browserTest, openPage } from '../support/browser.ts';
import { plugInGamepad } from '../support/gamepad.ts';
import { startPortal } from '../support/portal.ts';

/** A match against bots that moves on only between looks at the page. */
async function quickMatch(options) {
  const portal = await startPortal();
  const page = await openPage(portal, options);
  await page.goto('/lights-out');
  await page.locator('form[action="/lights-out/quick"] button').first().click();
  const playUntil = (look) =>
    expect.poll(
      () => {
        portal.clock.advance(60);
        return look();
      },
      { interval: 60 },
    );
  const phase = () => page.locator('#arena').getAttribute('data-phase');
  const me = () =>
    page.locator('#arena [data-me]').evaluate((kid) => new DOMMatrix(kid.style.transform).f);
  const lesson = () => page.locator('[data-lesson]:visible').allInnerTexts().then(String);
  const ammo = () => page.locator('.hud-ammo').getAttribute('aria-label');
  await page.locator('#arena').waitFor();
  portal.clock.advance(100);
  await playUntil(phase).toBe('playing');
  return { page, playUntil, phase, myY: me, lesson, ammo };
}

browserTest('keys rebound from the pause menu are taught and obeyed at once', async () => {
  const { page, playUntil, phase, myY, lesson } = await quickMatch();
  await page.keyboard.press('Escape');
  await page.locator('#menu').getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Move down, key 1' }).click();
  await page.keyboard.press('KeyX');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await page.locator('.comfort-dialog').waitFor({ state: 'hidden' });
  await playUntil(phase).toBe('paused');

  await page.keyboard.press('KeyP');
  await playUntil(lesson).toMatch(/W\s*A\s*X\s*D\s*to move/);
  await playUntil(phase).toBe('playing');
  const start = await myY();
  await page.keyboard.down('KeyX');
  await playUntil(myY).toBeGreaterThan(start + 30);
});

browserTest('two thumbs move and throw at once, and nothing scrolls or zooms', async () => {
  const phone = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
  const { page, playUntil, myY, lesson, ammo } = await quickMatch(phone);
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await page.touchscreen.tap(200, 200);
  await expect.poll(lesson).toBe('Drag on the left to move');
  expect(await ammo()).toBe('Holding a pillow');

  const start = await myY();
  const left = { id: 0, x: 150, y: 240 };
  await touch('touchStart', { ...left, y: 200 });
  await touch('touchMove', left);
  await playUntil(myY).toBeGreaterThan(start + 20);
  await touch('touchStart', left, { id: 1, x: 500, y: 200 });
  await touch('touchMove', left, { id: 1, x: 700, y: 200 });
  await expect.poll(() => page.locator('[data-held]').count()).toBe(2);
  const { x, y } = await page.locator('[data-name=Throw]').boundingBox();
  await touch('touchEnd', { id: 1, x: 700, y: 200 });
  await touch('touchStart', left, { id: 2, x: x + 30, y: y + 30 });
  await playUntil(ammo).toBe('No pillow');
  await touch('touchEnd');

  expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);
  await page.getByRole('button', { name: 'Menu' }).tap();
  await page.locator('#menu').waitFor();
});

browserTest('a gamepad plays, and works the menu, the settings and the lobby', async () => {
  const { page, playUntil, phase, myY, lesson, ammo } = await quickMatch();
  const overHttp = await page.evaluate(() => [
    isSecureContext,
    Array.isArray(navigator.getGamepads()),
  ]);
  expect(overHttp).toEqual([false, true]);
  const { set, tap } = await plugInGamepad(page);
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  const tapUntil = (name, look) => playUntil(() => tap(name).then(look));
  await expect.poll(lesson).toMatch(/Left stick\s+to move/);

  const start = await myY();
  await page.evaluate(() => window.pad.axes.splice(1, 1, 0.6));
  await playUntil(myY).toBeGreaterThan(start + 15);
  await page.evaluate(() => window.pad.axes.fill(0));
  await set('RT', true);
  await playUntil(ammo).toBe('No pillow');
  await set('RT', false);

  await tap('Start');
  await playUntil(phase).toBe('paused');
  await tapUntil('Right', focused).toBe('Settings');
  await tapUntil('A', () => page.locator('.comfort-dialog').isVisible()).toBe(true);
  await tapUntil('Down', () => page.evaluate(() => document.activeElement.type)).toBe('range');
  await tap('Right');
  expect(await page.getByLabel('Volume').inputValue()).toBe('75');
  await tap('B');
  await tap('Right');
  expect(await focused()).toMatch(/Quit/);
  await tap('A');
  await playUntil(() => page.locator('#room-bunks').count()).toBe(1);
  const again = page.getByRole('button', { name: 'Start the match' });
  await playUntil(() => again.isEnabled()).toBe(true);
  await tapUntil('Down', focused).toBe('Start the match');
  await tap('A');
  await playUntil(phase).toBe('countdown');
});
