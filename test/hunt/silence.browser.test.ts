import { expect } from 'vitest';
import { browserTest, openPage, press } from '../support/browser.ts';
import { storedRun } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { startSilentProxy } from '../support/silent-proxy.ts';

async function openHunt() {
  const portal = await startPortal();
  const network = await startSilentProxy(portal);
  const page = await openPage(network);
  await page.clock.install();
  await page.goto('/hunt');
  await press(page, 'Play The Radley House');
  await page.locator('#command').fill('look');
  await page.locator('#command').press('Enter');
  await page.locator('#clock:not([data-waiting])').waitFor();
  await page.waitForResponse(/\/changes/);
  const path = new URL(page.url()).pathname;
  return { portal, network, page, stored: () => storedRun(portal, path) };
}

/** Hurries the page's clock, which otherwise keeps real time, until this shows. */
function hurryUntil(locator) {
  const look = () =>
    locator
      .page()
      .clock.runFor(1000)
      .then(() => locator.isVisible());
  return expect.poll(look, { interval: 100 }).toBe(true);
}

const secondsOn = async (page) => Number(await page.locator('#clock').getAttribute('data-seconds'));

browserTest(
  'a silent network stops both clocks, and the hunt goes on when it is back',
  async () => {
    const { portal, network, page, stored } = await openHunt();
    network.goSilent();
    await hurryUntil(page.locator('#offline', { hasText: 'The clock has stopped' }));
    const shown = await secondsOn(page);
    portal.clock.advance(3_600_000);
    expect(stored()).toMatchObject({ paused: true, elapsedMs: 5000 });

    await page.locator('#command').fill('open mailbox');
    // The page asks again only after a second, in which a running clock would have moved.
    await page.waitForRequest(/\/changes/);
    expect(await secondsOn(page)).toBe(shown);
    await page.locator('#command').press('Enter');

    network.deliverHeld();
    await page.locator('#transcript .echo', { hasText: 'open mailbox' }).waitFor();
    await page.getByRole('log').getByText('The connection was lost').waitFor();
    await page.locator('#offline').waitFor({ state: 'hidden' });
    expect(stored()).toMatchObject({ paused: false, practice: false, elapsedMs: 5000 });
    const resumed = await secondsOn(page);
    await page.locator(`#clock:not([data-seconds="${resumed}"])`).waitFor();
  },
);

browserTest('after a change of network, the page resumes the hunt by itself', async () => {
  const { portal, network, page, stored } = await openHunt();
  network.goSilent();
  await hurryUntil(page.locator('#offline'));
  portal.clock.advance(3_600_000);
  network.acceptNew();
  // The browser first tries each of its dead connections, until the page gives up on it.
  await hurryUntil(page.getByRole('log').getByText('The connection was lost'));
  expect(stored()).toMatchObject({ paused: false, elapsedMs: 5000 });
});
