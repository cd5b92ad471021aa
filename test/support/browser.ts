import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, onTestFinished, test } from 'vitest';
import { executablePath, HOST, launchChromium, NO_BROWSER } from './chromium.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

let launching = null;

/** A worker's files share one Chromium, which the first page starts. */
const withChromium = test.extend(
  'closesChromium',
  { scope: 'worker', auto: true },
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  ({}, { onCleanup }) => onCleanup(async () => (await launching)?.close()),
);

/** A test that needs Chromium. Without one it skips, except in CI, where it fails. */
export function browserTest(name, body, timeoutMs) {
  withChromium(name, { timeout: timeoutMs }, async ({ skip }) => {
    if (!executablePath) {
      if (process.env.CI === 'true') throw new Error(NO_BROWSER);
      console.warn(NO_BROWSER);
      skip(NO_BROWSER);
    }
    await body();
  });
}

/** Runs in the page. With no GPU, scenery that never stops moving takes most of a core. */
function holdSceneryStill() {
  addEventListener('animationstart', ({ target }) => {
    for (const animation of target.getAnimations({ subtree: true })) {
      if (animation.effect.getComputedTiming().endTime === Infinity) animation.playbackRate = 0;
    }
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
  await context.addInitScript(holdSceneryStill);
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

/** Opens an address in a browser's page with a visitor's cookies. */
export async function visitAs(page, visitor, address) {
  const context = page.context();
  await context.clearCookies();
  await context.addCookies(
    [...visitor.jar].map(([name, value]) => ({ name, value, domain: HOST, path: '/' })),
  );
  return page.goto(address);
}

/** Clicks, and waits for any page that this opens. Its controls show before its scripts have run. */
export async function follow(locator) {
  await locator.click();
  await locator.page().waitForLoadState();
}

/** Clicks the button with just this name, as `follow` does. */
export const press = (page, name) => follow(page.getByRole('button', { name, exact: true }));

/** Runs in the page. Text that is fading in or out would be judged at half its contrast. */
async function violationsAtRest() {
  const moving = document.getAnimations().filter(({ playState }) => playState === 'running');
  const entrances = moving.filter(({ effect }) => effect.getComputedTiming().endTime <= 3000);
  const exits = moving.filter(({ animationName }) => animationName === 'toast-leave');
  for (const entrance of entrances) entrance.finish();
  for (const exit of exits) Object.assign(exit, { currentTime: 0, playbackRate: 0 });
  const { violations } = await window.axe.run({ resultTypes: ['violations'] });
  for (const exit of exits) exit.playbackRate = 1;
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

/** A line for each element that axe-core faults once the page has settled, and one if it is too wide. */
export async function accessibilityFaults(page) {
  await page.waitForLoadState();
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const faults = await page.evaluate(violationsAtRest);
  const widthPx = await page.evaluate(() => document.documentElement.scrollWidth);
  return widthPx > page.viewportSize().width ? [...faults, `${widthPx} px wide`] : faults;
}
