import { expect } from 'vitest';
import { MESSAGE } from '../../server/arena/protocol/messages.ts';
import { accessibilityFaults, browserTest, openPage, visitAs } from '../support/browser.ts';
import { startPortal } from '../support/portal.ts';
import { openRoom } from '../support/rooms.ts';

const message = (state) => `[data-connection="${state}"]`;

browserTest('a slow link is a number among rivals, and a word in a solo game', async () => {
  const { portal, path, people, start } = await openRoom();
  await start();
  const page = await openPage(portal);
  await page.routeWebSocket(/\/socket$/, (socket) => {
    socket.connectToServer().onMessage((bytes) => setTimeout(() => socket.send(bytes), 200));
  });
  const slowPing = () => page.locator('.hud-ping[data-slow]').textContent();
  await visitAs(page, people[0], path);
  expect(await slowPing()).toMatch(/^\d+ ms$/);

  for (const action of ['/lights-out/quick', '/phack-man/runs']) {
    const loner = portal.visitor();
    await visitAs(page, loner, (await loner.post(action, {})).location);
    expect(await slowPing()).toBe('Lag');
  }
});

browserTest('the arena comes back by itself, and asks for a reload', async () => {
  const page = await openPage(await startPortal());
  const network = { up: true, newer: false, socket: undefined, tries: 0 };
  await page.clock.install();
  await page.routeWebSocket(/\/socket$/, (socket) => {
    network.tries += 1;
    network.socket = socket;
    if (!network.up) return socket.close();
    socket.connectToServer().onMessage((bytes) => {
      if (network.newer && bytes[0] === MESSAGE.greeting) bytes[2] += 1;
      socket.send(bytes);
    });
  });
  await page.goto('/lights-out');
  await page.locator('form[action="/lights-out/quick"] button').first().click();
  await page.waitForSelector('[data-link=live]');

  const mute = page.getByRole('button', { name: 'Mute' });
  await mute.click();
  expect(await mute.getAttribute('aria-pressed')).toBe('true');

  network.up = false;
  await network.socket.close();
  await page.locator(message('reconnecting')).getByRole('link', { name: 'Reload' }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.context().setOffline(true);
  await page.waitForSelector(message('offline'));

  // With the page's timers stopped, only an event can bring the next try.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  for (const wake of [
    () => page.context().setOffline(false),
    () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
  ]) {
    // Makes sure that the page has heard the last try fail.
    await network.socket.close();
    const { tries } = network;
    await wake();
    await expect.poll(() => network.tries).toBeGreaterThan(tries);
  }
  network.up = true;
  await page.clock.resume();
  await page.waitForSelector('[data-link=live]');
  expect(await page.locator('[data-connection]:visible').count()).toBe(0);

  network.newer = true;
  await network.socket.close();
  await page.getByRole('link', { name: 'Reload to carry on' }).waitFor();
});
