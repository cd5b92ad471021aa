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

/** What axe-core finds on the page as it stands, one line for each element at fault. */
export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}
