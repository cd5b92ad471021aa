/** The README's floor has Safari 16.4 in it. These stand in for what that lacks or does otherwise. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { paths } from '../../server/platform/paths.ts';
import { browserTest, openPage, press, visitAs } from '../support/browser.ts';
import { startHunt } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { SIZES } from '../support/sight.ts';

const builtCss = () =>
  readdirSync(paths.assets, { recursive: true })
    .filter((name) => name.endsWith('.css'))
    .map((name) => readFileSync(join(paths.assets, name), 'utf8'))
    .join('');

test.each([
  ['a text-decoration with more than its line', /text-decoration:[^;}]+ [^;}]+/g],
  ['a query that needs scripting to be known', /scripting: ?enabled/g],
  ['popovers', /:popover-open/g],
  ['a variable in a backdrop, which inherits none', /::backdrop\{[^}]*var\(/g],
  ['newer colours and rules', /light-dark\(|(rgb|hsl|lch)\(from |@starting-style|@scope/g],
])('the stylesheets do without %s', (_, pattern) => {
  expect(builtCss().match(pattern)).toBeNull();
});

test('iOS is told not to enlarge text', () => {
  expect(builtCss().includes('-webkit-text-size-adjust:100%')).toBe(true);
});

/** Takes away the methods, and renames the selector to one that means nothing. */
async function forgetPopovers(page, portal) {
  await page.addInitScript(() => {
    for (const name of ['popover', 'showPopover', 'hidePopover', 'togglePopover']) {
      delete HTMLElement.prototype[name];
    }
  });
  await page.route(/\.(css|js)$/, async (route) => {
    const { pathname } = new URL(route.request().url());
    const response = await fetch(portal.origin + pathname);
    const body = (await response.text()).replaceAll('popover', 'unheard');
    await route.fulfill({ body, contentType: response.headers.get('content-type') });
  });
}

async function openHunt(options, prepare) {
  const portal = await startPortal();
  const page = await openPage(portal, { viewport: SIZES.phone, ...options });
  await prepare?.(page, portal);
  const { visitor, path } = await startHunt(portal);
  await visitAs(page, visitor, path);
  return page;
}

for (const javaScriptEnabled of [true, false]) {
  const scripts = javaScriptEnabled ? 'on' : 'off';
  browserTest(
    `the hunt’s buttons, map and saves need no popovers, scripts ${scripts}`,
    async () => {
      const page = await openHunt({ javaScriptEnabled }, forgetPopovers);
      expect(await page.locator('[popover], [popovertarget]').count()).toBe(0);
      expect(await page.locator('#map:visible, #saves:visible, #bonuses:visible').count()).toBe(0);
      await press(page, 'North');
      await page.locator('[data-room=FRONT-PORCH]').waitFor();
      await press(page, 'Map');
      await press(page, 'Go to Street');
      await page.locator('[data-room=STREET-01]').waitFor();
      await page.locator('#map').waitFor({ state: 'hidden' });

      await press(page, 'Bonuses');
      await page.locator('#bonuses').waitFor();
      await press(page, 'Close');
      await page.locator('#bonuses').waitFor({ state: 'hidden' });

      await press(page, 'Saves');
      await page.locator('#save-name').fill('Gate');
      await press(page, 'Save');
      await page.getByText('Saved as “Gate”').waitFor();
      expect(await page.locator('#saves').isVisible()).toBe(false);
    },
  );
}

browserTest('a pop-up that opened before the script loaded closes on a press outside', async () => {
  const page = await openHunt();
  await page.goto(`${page.url()}?#map`);
  await page.locator('#map').waitFor();
  await page.mouse.click(2, 2);
  await page.locator('#map').waitFor({ state: 'hidden' });
});

browserTest('sound is heard with an iPhone on silent, and muting gives way to music', async () => {
  const page = await openHunt({}, (page) =>
    page.addInitScript(() => Object.assign(navigator, { audioSession: { type: 'auto' } })),
  );
  const sessionType = () => page.evaluate(() => navigator.audioSession.type);
  await page.keyboard.press('Shift');
  expect(await sessionType()).toBe('playback');
  await press(page, 'Mute');
  expect(await sessionType()).toBe('ambient');
});
