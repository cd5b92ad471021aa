import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { accessibilityFaults, browserTest, openPage, press } from '../support/browser.ts';
import { startPortal } from '../support/portal.ts';
import { coveredByToasts } from '../support/sight.ts';

const soon = (look) => expect.poll(look, { interval: 80 });

/** One player opens a room, and another follows its invite link. */
async function twoInALobby(options) {
  const portal = await startPortal();
  const [ada, ben] = [await openPage(portal, options), await openPage(portal, options)];
  await ada.goto('/lights-out');
  await press(ada, 'Open a room');
  await ada.getByLabel('Your name').fill('Ada');
  await ada.keyboard.press('Enter');

  await ben.goto(await ada.locator('#invite-link').inputValue());
  await ben.getByLabel('Your name').fill('Ben');
  await press(ben, 'Take a bunk');
  await ada.locator('#bunk-1', { hasText: 'Ben' }).waitFor();
  await ben.locator('#bunk-0', { hasText: 'Ada' }).waitFor();

  /** The match moves on only between looks at the page, so a slow machine slows the match too. */
  const playUntil = (look) =>
    soon(() => {
      portal.clock.advance(80);
      return look();
    });

  async function start() {
    await press(ben, 'I’m ready');
    await press(ada, 'Start the match');
    for (const page of [ada, ben]) await page.locator('#arena').waitFor();
    for (const page of [ada, ben]) await playUntil(() => phaseOn(page)).toBe('playing');
  }
  return { portal, ada, ben, playUntil, start };
}

const phaseOn = (page) => page.locator('#arena').getAttribute('data-phase');

/** Where a page shows its rival, in arena pixels. Unlike its own player, that is never predicted. */
function rivalOn(page) {
  return page.locator('#arena [data-player]').evaluate((rival) => {
    const { e: x, f: y } = new DOMMatrix(rival.style.transform);
    return rival.hidden ? undefined : { x, y };
  });
}

browserTest('two players finish a match with real keys, and play again', async () => {
  const { ada, ben, playUntil, start } = await twoInALobby();
  const loads = [];
  ada.on('load', () => loads.push(ada.url()));
  await ada.getByText('House rules').click();
  await ada.getByRole('group', { name: 'Hearts' }).getByLabel('1').check();
  await soon(() => ben.locator('[data-setting=lives]').textContent()).toBe('1');
  await start();

  // Both light up and walk to the top wall. Ada turns along it and throws.
  expect(await rivalOn(ada)).toBeUndefined();
  for (const page of [ada, ben]) await page.keyboard.press('KeyF');
  for (const page of [ada, ben]) await playUntil(() => rivalOn(page)).toBeDefined();
  for (const page of [ada, ben]) await page.keyboard.down('KeyW');
  for (const page of [ada, ben]) {
    await playUntil(async () => (await rivalOn(page))?.y).toBeLessThan(25);
  }
  for (const page of [ada, ben]) await page.keyboard.up('KeyW');
  await ada.keyboard.down('KeyD');
  await playUntil(async () => (await rivalOn(ben))?.x).toBeGreaterThan(200);
  await ada.keyboard.up('KeyD');
  await ada.keyboard.down('Space');
  await playUntil(() => ada.locator('#scoreboard').count()).toBe(1);
  await ada.keyboard.up('Space');

  await ada.getByRole('heading', { name: 'You win!' }).waitFor();
  await ada.locator('#toasts', { hasText: 'Sweet Dreams' }).waitFor();
  await ada.setViewportSize({ width: 360, height: 740 });
  expect(await coveredByToasts(ada)).toEqual([]);
  await ben.getByRole('heading', { name: 'Ada wins!' }).waitFor();
  await press(ben, 'Play again');
  await ada.getByText('Ben is ready').waitFor();
  await press(ada, 'Play again');
  await soon(() => phaseOn(ben)).toBe('countdown');
  expect(loads).toEqual([]);

  await ben.goto('/leaderboards/lights-out');
  expect(await ben.locator('tbody tr').first().textContent()).toContain('Ada');
});

browserTest(
  'Escape pauses and resumes, and no push or reconnection replaces the arena',
  async () => {
    const { ada, ben, playUntil, start } = await twoInALobby();
    await start();
    const arena = await ben.locator('#arena').elementHandle();

    const reconnected = ben.waitForEvent('websocket', (socket) => socket.url().includes('/live'));
    await ben.evaluate(() => {
      // The next ping that the room's page sends closes its socket.
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (message) {
        if (!this.url.includes('/live')) return send.call(this, message);
        WebSocket.prototype.send = send;
        this.close();
      };
    });
    await reconnected;

    for (const round of [1, 2]) {
      await ada.keyboard.press('Escape');
      await ada.getByText(`You have ${3 - round} pause`).waitFor();
      await ben.getByText('Ada called a truce').waitFor();
      await playUntil(() => phaseOn(ben)).toBe('paused');
      await ada.keyboard.press('Escape');
      await ada.locator('#menu').waitFor({ state: 'detached' });
      await playUntil(() => phaseOn(ben)).toBe('playing');
    }

    await ada.getByRole('button', { name: 'Menu' }).click();
    await ada.locator('#menu').waitFor();
    expect(await accessibilityFaults(ada)).toEqual([]);
    await press(ada, 'Quit and lose');
    await ada.locator('#room-bunks').waitFor();
    await playUntil(() => ben.locator('#scoreboard').count()).toBe(1);
    expect(await arena.evaluate((element) => element.isConnected)).toBe(true);
  },
);

browserTest('a page joins its match again if a crash takes back the ending', async () => {
  const { portal, ada, ben, playUntil, start } = await twoInALobby();
  await start();
  const file = join(portal.dataDir, 'curfew.sqlite');
  portal.query('VACUUM INTO ?', `${file}.crashed`);
  await ben.evaluate(
    async () => void (await fetch(`${location.pathname}/quit`, { method: 'POST' })),
  );
  await playUntil(() => phaseOn(ada)).toBe('over');

  await portal.restart(() => renameSync(`${file}.crashed`, file));
  await ben.locator('#arena').waitFor();
  for (const page of [ada, ben]) await playUntil(() => phaseOn(page)).toBe('playing');
});

browserTest('pushes leave half-typed text and focus alone, and sent chat is cleared', async () => {
  const { ada, ben } = await twoInALobby();
  const focused = () => ada.evaluate(() => document.activeElement.name);
  await ada.getByLabel('Message').fill('half a thou');
  await ada.getByLabel('Your name').press('End');
  await ada.keyboard.type(' Lov');

  await press(ben, 'I’m ready');
  await ben.getByLabel('Message').fill('hurry up');
  await ben.keyboard.press('Enter');
  await ada.getByRole('log').getByText('hurry up').waitFor();
  await soon(() => ben.getByLabel('Message').inputValue()).toBe('');

  expect(await focused()).toBe('name');
  expect(await ada.getByLabel('Message').inputValue()).toBe('half a thou');
  await ada.keyboard.type('elace\n');
  await ben.locator('#bunk-0', { hasText: 'Ada Lovelace' }).waitFor();
  await ada.getByRole('link', { name: 'Ada Lovelace' }).waitFor();

  await ben.getByLabel('Message').fill('z'.repeat(201));
  await press(ben, 'Send');
  await ben.locator('#toasts', { hasText: '200 characters' }).waitFor();
  expect(await ben.getByLabel('Message').inputValue()).toHaveLength(201);
  const toast = await ben.locator('#toasts').boundingBox();
  expect(toast.y + toast.height).toBeLessThan((await ben.getByLabel('Message').boundingBox()).y);
});

browserTest('the invite link copies over plain HTTP, and a kicked player is told', async () => {
  const { ada, ben } = await twoInALobby({ viewport: { width: 360, height: 740 } });
  for (const page of [ada, ben]) expect(await accessibilityFaults(page)).toEqual([]);

  await press(ada, 'Copy');
  await ada.getByLabel('Message').press('ControlOrMeta+v');
  expect(await ada.getByLabel('Message').inputValue()).toBe(ada.url());

  await press(ada, 'Kick Ben');
  await ada.getByRole('dialog', { name: 'Kick Ben?' }).waitFor();
  expect(await accessibilityFaults(ada)).toEqual([]);
  await ada.keyboard.press('Escape');
  await press(ben, 'I’m ready');
  await ada.locator('#bunk-1[data-state=ready]').waitFor();
  await press(ada, 'Kick Ben');
  await press(ada, 'Yes');
  await ben.getByRole('heading', { name: 'The host removed you' }).waitFor();
});

browserTest(
  'after a restart the pages come back by themselves, and the match goes on',
  async () => {
    const { portal, ada, ben, playUntil, start } = await twoInALobby();
    await start();
    await ben.context().setOffline(true);
    await portal.restart();
    await playUntil(() => ada.locator('#awaited').allTextContents()).toEqual([
      expect.stringContaining('Waiting for Ben'),
    ]);
    expect(await accessibilityFaults(ada)).toEqual([]);

    await ben.context().setOffline(false);
    await ada.locator('#awaited').waitFor({ state: 'detached' });
    await playUntil(() => ada.locator('.hud-countdown').textContent()).toBe('2');
    for (const page of [ada, ben]) await playUntil(() => phaseOn(page)).toBe('playing');
  },
);
