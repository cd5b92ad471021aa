import { expect } from 'vitest';
import { accessibilityFaults, browserTest, openPage, press, visitAs } from '../support/browser.ts';
import { enterArena } from '../support/fighter.ts';
import { beginRun } from '../support/janitor.ts';
import { startPortal } from '../support/portal.ts';
import { openRoom, watchRoom } from '../support/rooms.ts';
import { startSilentProxy } from '../support/silent-proxy.ts';

const message = (page, state) => page.locator(`[data-connection="${state}"]`);
const linkOn = (page) => page.locator('[data-socket]').getAttribute('data-link');

/** Whether it is what a click on it would land on. */
async function isOnTop(locator) {
  if (!(await locator.isVisible())) return false;
  return locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    // The HUD lets clicks through to the floor, which has no bearing on what is drawn over what.
    element.style.pointerEvents = 'auto';
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}

/** Headless pages are all visible, so this tells one otherwise. */
function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** A visitor's page, which reaches the portal through a network that can fail. */
async function pageBehindProxy(portal, visitor, path) {
  const proxy = await startSilentProxy(portal);
  const page = await openPage(proxy);
  await page.clock.install();
  await visitAs(page, visitor, path);
  const until = (look) =>
    expect.poll(() => {
      portal.clock.advance(50);
      return look();
    });

  return {
    page,
    proxy,
    until,
    /** The network goes silent, for as long as the page takes to show `notice`. */
    async cutUntil(notice) {
      proxy.goSilent();
      await expect
        .poll(async () => {
          await page.clock.fastForward(2000);
          return isOnTop(notice);
        })
        .toBe(true);
    },
    /** The page is on another network. Its old connections stay dead until it has new sockets. */
    async moveNetwork(isBack) {
      proxy.acceptNew();
      await page.evaluate(() => dispatchEvent(new Event('online')));
      await until(isBack).toBe(true);
      proxy.deliverHeld();
    },
  };
}

/** Ada has a page, and Ben has only sockets. */
async function adaInARoom() {
  const room = await openRoom();
  const { portal, path, people } = room;
  await watchRoom(people[1], path);
  const browser = await pageBehindProxy(portal, people[0], path);
  const { page, until } = browser;

  async function play() {
    await room.start();
    await enterArena(people[1], path);
    await until(() => page.locator('#arena').getAttribute('data-phase')).toBe('playing');
  }
  return { ...room, ...browser, play, offline: page.locator('#room-offline') };
}

browserTest('a lobby that goes silent says so, and catches up by itself', async () => {
  const { page, path, people, offline, cutUntil, moveNetwork } = await adaInARoom();
  const chat = page.locator('#room-chat');
  await people[1].post(`${path}/chat`, { message: 'Before' });
  await chat.getByText('Before').waitFor();
  await page.getByLabel('Message').fill('half a thou');

  await cutUntil(offline);
  await people[1].post(`${path}/chat`, { message: 'Meanwhile' });
  await moveNetwork(() => chat.getByText('Meanwhile').isVisible());

  expect(await offline.isVisible()).toBe(false);
  expect(await chat.getByText('Before').count()).toBe(1);
  expect(await page.getByLabel('Message').inputValue()).toBe('half a thou');
});

browserTest('after silence in a match, the pause menu and the scoreboard still come', async () => {
  const { page, path, people, play, until, cutUntil, moveNetwork } = await adaInARoom();
  await play();
  await cutUntil(message(page, 'reconnecting'));
  await people[1].submit(`${path}/pause`);
  await moveNetwork(() => page.getByText('Ben called a truce').isVisible());

  await people[1].submit(`${path}/quit`);
  await until(() => page.getByRole('heading', { name: 'You win!' }).isVisible()).toBe(true);
});

browserTest('in a pause, word of a lost link is over the menu and the settings', async () => {
  const { page, play, until, cutUntil, moveNetwork } = await adaInARoom();
  await play();
  await page.keyboard.press('Escape');
  await press(page, 'Settings');
  await page.locator('dialog[open]').waitFor();

  await cutUntil(message(page, 'reconnecting'));
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await moveNetwork(() => page.getByRole('button', { name: 'Resume' }).isVisible());
  await until(() => page.locator('#arena').getAttribute('data-phase')).toBe('paused');
});

browserTest('a reloaded scoreboard is not called closed, and notices silence', async () => {
  const { page, path, people, play, until, offline, cutUntil, moveNetwork } = await adaInARoom();
  await play();
  await people[1].submit(`${path}/quit`);
  await until(() => page.locator('#scoreboard').count()).toBe(1);
  await page.reload();
  await expect.poll(() => linkOn(page)).toMatch(/live|over/);
  await page.clock.runFor(100);
  expect(await message(page, 'over').isVisible()).toBe(false);

  await cutUntil(offline);
  await people[0].submit(`${path}/again`);
  await moveNetwork(() => page.locator('#room-bunks').isVisible());
});

browserTest('a silent run of Phack Man says why it has stopped, and waits', async () => {
  const portal = await startPortal();
  const visitor = portal.visitor();
  const run = await beginRun(portal, visitor, { seed: 7 });
  const { page, proxy, until, cutUntil, moveNetwork } = await pageBehindProxy(
    portal,
    visitor,
    run.path,
  );
  await until(() => page.locator('#floor').textContent()).toBeTruthy();
  await until(() => linkOn(page)).toBe('live');

  proxy.goSilent();
  await page.clock.runFor(1100);
  expect(await linkOn(page)).toMatch(/quiet|reconnecting/);
  await cutUntil(message(page, 'reconnecting'));
  await moveNetwork(async () => (await linkOn(page)) === 'live');
  await until(() => page.getByRole('button', { name: 'Resume' }).isVisible()).toBe(true);
});

/** Opens the same address in a second tab, which is then the visible one. */
async function secondTab(first) {
  await setHidden(first, true);
  const second = await first.context().newPage();
  await second.goto(first.url());
  return second;
}

/** The posts that a page makes when each of these keys is pressed. */
async function postsOn(page, keys) {
  await page.evaluate(() => {
    window.posts = [];
    document.addEventListener('htmx:before:request', ({ detail: { ctx } }) => {
      if (ctx.request.method === 'POST') window.posts.push(ctx.request.action);
    });
  });
  for (const key of keys) await page.keyboard.press(key);
  await page.clock.runFor(500);
  return page.evaluate(() => window.posts);
}

browserTest('a match starts in the visible tab, and follows the player to the other', async () => {
  const { page: first, path, people, start, until } = await adaInARoom();
  const second = await secondTab(first);
  const sockets = [];
  first.on('websocket', (socket) => sockets.push(socket.url()));
  await start();
  await enterArena(people[1], path);
  await first.locator('#arena').waitFor();
  await until(() => linkOn(second)).toBe('live');
  expect(sockets.filter((url) => url.endsWith('/socket'))).toEqual([]);

  // Still in the countdown.
  await second.keyboard.press('Escape');
  await second.getByRole('heading', { name: 'Paused' }).waitFor();
  await setHidden(first, false);
  await until(() => isOnTop(message(second, 'replaced'))).toBe(true);
  expect(await postsOn(second, ['Escape', 'KeyP', 'Enter'])).toEqual([]);

  await setHidden(second, false);
  await until(() => linkOn(first)).toBe('replaced');
  await second.getByRole('button', { name: 'Resume' }).waitFor();
});

browserTest('a replaced tab of Phack Man controls nothing', async () => {
  const portal = await startPortal();
  const visitor = portal.visitor();
  const run = await beginRun(portal, visitor, { seed: 7 });
  const { page: first, until } = await pageBehindProxy(portal, visitor, run.path);
  await until(() => first.locator('#floor').textContent()).toBeTruthy();
  await first.keyboard.press('Escape');
  await until(() => first.getByRole('button', { name: 'Resume' }).isVisible()).toBe(true);
  await run.connect();
  await until(() => isOnTop(message(first, 'replaced'))).toBe(true);

  expect(await postsOn(first, ['Escape', 'KeyP', 'KeyB', 'Enter'])).toEqual([]);
});
