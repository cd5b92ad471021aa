import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import which from 'which';
import { launchFirefox } from './firefox.ts';
import { noteErrorsInPages, takeErrors } from './script-errors.ts';
import { launchWebKit } from './webkit.ts';

const ENGINES = [
  { name: 'WebKit', launch: launchWebKit, programs: ['WebKitWebDriver', 'xvfb-run'] },
  { name: 'Firefox', launch: launchFirefox, programs: ['firefox-esr'] },
];

/** Long enough for what has just arrived to fade in. */
const ENTRANCE_MS = 700;

const VIEWPORT = { width: 1280, height: 800 };

/** A tab with a visitor's cookies. A script error that the test does not take fails it. */
async function openTab({ name, browser }, portal, visitor) {
  onTestFinished(async () => {
    const errors = await browser.evaluate(takeErrors);
    await browser.goto('about:blank');
    expect(errors).toEqual([]);
  });
  // WebDriver sets cookies only for the site that is open.
  await browser.goto(`${portal.origin}/healthz`);
  await browser.setCookies([...visitor.jar].map(([name, value]) => ({ name, value })));

  /** The portal's time passes only between looks at the page, so a slow machine slows it too. */
  const until = (look) =>
    expect.poll(() => {
      portal.clock.advance(50);
      return look();
    });
  const find = (selector) =>
    browser.evaluate((selector) => {
      const element = document.querySelector(selector);
      if (!element || document.readyState !== 'complete') return null;
      const { x, y } = element.getBoundingClientRect();
      return { x, y, text: element.textContent.replace(/\s+/g, ' ').trim() };
    }, selector);
  const shows = (selector, text = '') =>
    until(async () => (await find(selector))?.text).toEqual(expect.stringContaining(text));

  return {
    ...browser,
    until,
    find,
    shows,
    goto: (address) => browser.goto(portal.origin + address),
    click: (selector) => shows(selector).then(() => browser.click(selector)),
    type: (selector, text) => shows(selector).then(() => browser.type(selector, text)),
    press: (key) => browser.keyDown(key).then(() => browser.keyUp(key)),
    takeErrors: () => browser.evaluate(takeErrors),
    async photograph(scene) {
      const folder = process.env.SCREENSHOTS;
      if (!folder) return;
      await setTimeout(ENTRANCE_MS);
      writeFileSync(join(folder, `${scene}-${name}.png`), await browser.screenshot());
    },
  };
}

/** Declares the same tests for each engine. One that is missing skips, except in CI, where it fails. */
export function inEachEngine(declareTests) {
  for (const { name, launch, programs } of ENGINES) {
    const isInstalled = programs.every((program) => which.sync(program, { nothrow: true }));
    describe.runIf(isInstalled || process.env.CI === 'true')(name, () => {
      const engine = { name, browser: null };
      beforeAll(async () => {
        if (!isInstalled) throw new Error(`${name} needs ${programs.join(' and ')} on PATH.`);
        engine.browser = await launch(VIEWPORT);
      });
      beforeAll(noteErrorsInPages);
      afterAll(() => engine.browser?.close());
      declareTests((portal, visitor) => openTab(engine, portal, visitor));
    });
  }
}
