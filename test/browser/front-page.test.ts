import { expect } from 'vitest';
import { accessibilityFaults, browserTest, openPage } from '../support/browser.ts';
import { startPortal } from '../support/portal.ts';

const PHONE = { viewport: { width: 360, height: 740 } };

async function openFrontPage(options = {}) {
  const page = await openPage(await startPortal(), options);
  await page.goto('/');
  return page;
}

const movingParts = (page) => page.evaluate(() => document.getAnimations().length);

browserTest('every poster’s button is above the fold on a laptop', async () => {
  const page = await openFrontPage();
  const rows = await page.locator('.poster__actions').all();
  expect(rows).toHaveLength(3);
  for (const row of rows) {
    const { y, height } = await row.boundingBox();
    expect(y + height).toBeLessThan(800);
  }
});

browserTest('a first visit weighs under 130 KB and nothing on it shifts', async () => {
  const page = await openFrontPage();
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

for (const path of ['/', '/phack-man', '/no-such-page']) {
  browserTest(`${path} satisfies axe-core and fits a 360 px screen`, async () => {
    const page = await openPage(await startPortal(), { reducedMotion: 'reduce' });
    await page.goto(path);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.setViewportSize(PHONE.viewport);
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}

browserTest('the first Tab offers a way past the masthead', async () => {
  const page = await openFrontPage();
  for (const key of ['Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Play Lights Out');
});

browserTest('the pictures hold still when asked, or under reduced motion', async () => {
  const page = await openFrontPage();
  const holdStill = page.getByLabel('Hold the pictures still');
  await holdStill.check();
  expect(await movingParts(page)).toBe(0);
  await holdStill.uncheck();
  expect(await movingParts(page)).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await movingParts(page)).toBe(0);
});
