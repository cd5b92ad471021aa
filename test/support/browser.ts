import axe from 'axe-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { executablePath, HOST, launchChromium, NO_BROWSER } from './chromium.ts';

let launching = null;
afterAll(async () => (await launching)?.close());

/** A test that needs Chromium. Without one it skips, except in CI, where it fails. */
export function browserTest(name, body) {
  test(name, async ({ skip }) => {
    if (!executablePath) {
      if (process.env.CI === 'true') throw new Error(NO_BROWSER);
      console.warn(NO_BROWSER);
      skip(NO_BROWSER);
    }
    await body();
  });
}

/**
 * A page with cookies of its own, whose relative addresses lead to the portal. A script error or a
 * breach of the content security policy fails the test. `options` are Playwright's context options.
 */
export async function openPage(portal, options = {}) {
  launching ??= launchChromium();
  const context = await (await launching).newContext({
    baseURL: `http://${HOST}:${portal.port}`,
    viewport: { width: 1280, height: 800 },
    ...options,
  });
  context.setDefaultTimeout(60_000);
  const faults = [];
  context.on('weberror', (event) => faults.push(event.error().stack));
  context.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context.newPage();
}

/** Clicks, and waits for any page that this opens. Its controls show before its scripts have run. */
export async function follow(locator) {
  await locator.click();
  await locator.page().waitForLoadState();
}

/** Clicks the button with just this name, as `follow` does. */
export const press = (page, name) => follow(page.getByRole('button', { name, exact: true }));

/** Runs in the page. Text that is still fading in would be judged at half its contrast. */
async function entrancesEnded() {
  const isBrief = ({ playState, effect }) =>
    playState === 'running' && effect.getComputedTiming().endTime <= 2000;
  const entrances = document.getAnimations().filter(isBrief);
  await Promise.allSettled(entrances.map(({ finished }) => finished));
}

/** What axe-core finds on the page once it has settled, one line for each element at fault. */
export async function accessibilityFaults(page) {
  await page.waitForLoadState();
  await page.evaluate(entrancesEnded);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}
