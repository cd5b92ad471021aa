import { expect } from 'vitest';
import { systemClock } from '../../server/platform/clock.ts';
import { browserTest, openPage, press } from '../support/browser.ts';
import { startPortal } from '../support/portal.ts';

const ME = '#arena [data-me]';
const OTHER = '#arena [data-player]';
const inPhase = (page, phase) => page.waitForSelector(`#arena[data-phase="${phase}"]`);
const topOf = async (page, selector) => (await page.locator(selector).boundingBox())?.y;

async function twoPlayers() {
  const portal = await startPortal({ clock: systemClock });
  const [host, guest] = [await openPage(portal), await openPage(portal)];
  await host.goto('/lights-out');
  await host.locator('form[action="/lights-out/rooms"] button').first().click();
  await host.waitForURL(/\/rooms\//);
  await guest.goto(host.url());
  await press(guest, 'Take a bunk');
  await guest.locator('#ready').click();
  await host.getByRole('button', { name: 'Start the match' }).click();
  await Promise.all([inPhase(host, 'playing'), inPhase(guest, 'playing')]);
  return { host, guest };
}

browserTest('keys, mouse, the menu and a second tab all reach the match', async () => {
  const { host, guest } = await twoPlayers();
  const start = await topOf(host, ME);
  await host.mouse.click(500, 600, { button: 'right' });
  await guest.waitForSelector(OTHER);

  await host.keyboard.down('KeyS');
  await expect.poll(() => topOf(guest, OTHER)).toBeGreaterThan(start + 100);
  await host.keyboard.up('KeyS');
  await expect
    .poll(async () => (await topOf(host, ME)) - (await topOf(guest, OTHER)))
    .toBeCloseTo(0, 0);
  await host.keyboard.press('KeyF');
  await guest.waitForSelector(OTHER, { state: 'hidden' });

  await host.getByRole('button', { name: 'Menu' }).click();
  await inPhase(guest, 'paused');
  await host.waitForSelector('#menu');
  await host.keyboard.press('Escape');
  await inPhase(host, 'playing');
  await host.keyboard.press('Space');
  await host.waitForSelector('.hud-ammo[aria-label="No pillow"]');

  const secondTab = await host.context().newPage();
  await secondTab.goto(host.url());
  await host.waitForSelector('[data-connection="replaced"]');
  await inPhase(secondTab, 'playing');
  await secondTab.keyboard.press('KeyF');
  await guest.waitForSelector(OTHER);
});
