import { expect } from 'vitest';
import { browserTest, openPage } from '../support/browser.ts';
import { manualClock } from '../support/clock.ts';
import { startPortal } from '../support/portal.ts';

const PHONE = { viewport: { width: 360, height: 740 } };

async function openFrontPage(options = {}) {
  const page = await openPage(await startPortal(), options);
  await page.goto('/');
  return page;
}

const movingParts = (page) => page.evaluate(() => document.getAnimations().length);

browserTest('Play starts a hunt in one click, even without JavaScript', async () => {
  const page = await openFrontPage({ javaScriptEnabled: false });
  await page.getByRole('button', { name: 'Play The Halloween Hunt' }).click();
  await page.waitForURL(/\/hunt\/runs\/[^/]+$/);
  expect(await page.locator('[data-room="STREET-01"]').count()).toBe(1);

  await page.goto('/');
  const link = await page.getByRole('link', { name: /^Continue The/ }).getAttribute('href');
  expect(link).toMatch(/^\/hunt\/runs\//);
});

browserTest('a friend joins a new Lights Out room by pasting its link', async () => {
  const portal = await startPortal();
  const [host, friend] = [await openPage(portal), await openPage(portal, PHONE)];
  await host.goto('/');
  await host.getByRole('button', { name: /^With friends ?: Lights Out/ }).click();
  await host.waitForURL(/\/rooms\/[A-Z]{4}$/);

  await friend.goto('/');
  await friend.getByLabel('Room code').click();
  await friend.keyboard.insertText(host.url());
  await friend.keyboard.press('Enter');
  await friend.waitForURL(host.url());
});

browserTest('a wrong room code is explained, and stays in its field', async () => {
  const page = await openFrontPage();
  await page.getByLabel('Room code').fill('zzzz');
  await page.getByRole('button', { name: 'Join' }).click();
  expect(await page.getByRole('alert').textContent()).toMatch(/room/i);
  expect(await page.locator('[name=code]').inputValue()).toBe('zzzz');
});

browserTest('a toast arrives in a live region and leaves by itself', async () => {
  const page = await openFrontPage();
  await page.evaluate(() => window.htmx.ajax('GET', '/no-such-page', '#main'));
  const toast = page.getByRole('status').locator('.toast');
  expect(await toast.textContent()).toContain('no page at this address');

  await toast.evaluate((element) => {
    for (const animation of element.getAnimations()) animation.finish();
  });
  await expect.poll(() => toast.count()).toBe(0);
});

browserTest(
  'Play and the field for a code are above the fold on a laptop and a phone',
  async () => {
    const page = await openFrontPage();
    async function expectInView(locator) {
      const { y, height } = await locator.boundingBox();
      expect(y).toBeGreaterThan(0);
      expect(y + height).toBeLessThan(page.viewportSize().height);
    }

    const rows = await page.locator('.poster__actions').all();
    expect(rows).toHaveLength(3);
    for (const row of rows) await expectInView(row);
    await expectInView(page.getByLabel('Room code'));
    await page.setViewportSize({ width: 390, height: 844 });
    await expectInView(page.getByLabel('Room code'));
    await page.setViewportSize(PHONE.viewport);
    await expectInView(page.getByRole('button', { name: /^Play/ }).first());
  },
);

browserTest('a first visit, even in December, weighs under 130 KB and nothing shifts', async () => {
  const page = await openPage(await startPortal({ clock: manualClock('2026-12-24T20:00:00Z') }));
  await page.goto('/');
  const { bytes, shifts } = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return {
      bytes: performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0),
      shifts: observer.takeRecords().length,
    };
  });
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(130_000);
  expect(shifts).toBe(0);
});

browserTest('the first Tab offers a way past the masthead', async () => {
  const page = await openFrontPage();
  for (const key of ['Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
  expect(await page.locator(':focus').getAttribute('id')).toBe('room-code');
});

browserTest('the pictures hold still when asked, or under reduced motion', async () => {
  const page = await openFrontPage();
  const holdStill = page.getByLabel('Hold the pictures still');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(() => holdStill.isChecked()).toBe(true);
  expect(await movingParts(page)).toBe(0);
  await holdStill.uncheck();
  expect(await movingParts(page)).toBeGreaterThan(0);

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await holdStill.check();
  await page.reload();
  expect(await movingParts(page)).toBe(0);
});
