/** The arcade as an installed app. Browsers treat loopback as secure, so these pages use it. */
import { once } from 'node:events';
import { appendFileSync, copyFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { paths } from '../../server/platform/paths.ts';
import { accessibilityFaults, browserTest, openPage, press } from '../support/browser.ts';
import { executablePath } from '../support/chromium.ts';
import { scratchFolder, startPortal } from '../support/portal.ts';
import { guestNamed } from '../support/results.ts';

const PHONE = { width: 390, height: 844 };

async function openApp(portal, options) {
  const page = await openPage(portal, { baseURL: portal.origin, ...options });
  await page.goto('/');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

/** Posts a form as the page's visitor, and gives the address that it leads to. */
function post(page, path, fields = {}) {
  return page.evaluate(
    async ([path, fields]) =>
      (await fetch(path, { method: 'POST', body: new URLSearchParams(fields) })).url,
    [path, fields],
  );
}

const startHunt = async (page) =>
  page.goto(await post(page, '/hunt/runs', { difficulty: 'normal' }));

/** Every response that the browser's caches hold. */
function cachedIn(page) {
  return page.evaluate(async () => {
    const entries = [];
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) {
        const text = await (await cache.match(request)).text();
        entries.push({ name, path: new URL(request.url).pathname, text });
      }
    }
    return entries;
  });
}

browserTest('Chromium finds the arcade installable', async () => {
  const portal = await startPortal();
  // Nothing can be installed from the private windows that other tests use.
  const context = await chromium.launchPersistentContext(scratchFolder(), {
    executablePath,
    args: ['--disable-gpu', '--no-proxy-server'],
  });
  try {
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    const errorsAt = async (path) => {
      await page.goto(portal.origin + path);
      return (await devtools.send('Page.getInstallabilityErrors')).installabilityErrors;
    };
    expect(await errorsAt('/healthz')).not.toEqual([]);
    expect(await errorsAt('/')).toEqual([]);
    expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
  } finally {
    await context.close();
  }
});

test('the offline page is the same for everyone, and each shortcut leads to a page', async () => {
  const portal = await startPortal();
  const [stranger, player] = [portal.visitor(), await guestNamed(portal, 'Wednesday')];
  expect((await player.get('/offline')).html).toBe((await stranger.get('/offline')).html);
  const { shortcuts } = await (await fetch(`${portal.origin}/manifest.webmanifest`)).json();
  expect(shortcuts).toHaveLength(4);
  for (const { url } of shortcuts) expect((await stranger.get(url)).status).toBe(200);
});

browserTest('the offline page stands in for any other until the arcade is back', async () => {
  const portal = await startPortal();
  const page = await openApp(portal, { viewport: PHONE });
  await startHunt(page);
  const hunt = page.url();
  await page.goto('/');
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');

  await portal.restart(async () => {
    await page.goto(hunt);
    await page.getByRole('link', { name: 'Try again' }).click();
    await page.waitForLoadState();
    expect(await page.locator('h1').textContent()).toBe('The line has gone quiet');
    expect(await page.evaluate(() => getComputedStyle(document.body).display)).toBe('flex');
    expect(await accessibilityFaults(page)).toEqual([]);

    const proxy = createServer((_, response) => response.writeHead(502).end('Bad Gateway'));
    await once(proxy.listen(portal.port, '127.0.0.1'), 'listening');
    await page.reload();
    const shown = await page.locator('body').textContent();
    proxy.close().closeAllConnections();
    expect(shown).toContain('The line has gone quiet');
  });
  await page.locator('#hunt').waitFor();
  expect(page.url()).toBe(hunt);
});

/** Points the portal at a copy of the build in which the site's stylesheet has changed. */
function buildNextRelease() {
  const { assets, assetManifest } = paths;
  onTestFinished(() => void Object.assign(paths, { assets, assetManifest }));
  const folder = scratchFolder();
  const urls = JSON.parse(readFileSync(assetManifest, 'utf8'));
  const [before, after] = [urls['portal/site.css'], '/assets/portal/site-NEXTONE2.css'];
  cpSync(assets, join(folder, 'assets'), { recursive: true });
  copyFileSync(join(folder, before), join(folder, after));
  appendFileSync(join(folder, after), ':root{--release:next}');
  Object.assign(paths, { assets: join(folder, 'assets'), assetManifest: join(folder, 'list') });
  writeFileSync(paths.assetManifest, JSON.stringify({ ...urls, 'portal/site.css': after }));
  return { before, after };
}

browserTest('a new release shows at the next page, and replaces what was kept', async () => {
  const portal = await startPortal();
  const page = await openApp(portal);
  const release = () =>
    page.evaluate(() => getComputedStyle(document.body).getPropertyValue('--release'));
  const old = await cachedIn(page);
  const { before, after } = buildNextRelease();
  expect(old.map(({ path }) => path)).toContain(before);

  await portal.restart();
  await page.reload();
  expect(await release()).toBe('next');
  await expect.poll(() => page.evaluate(() => caches.keys())).not.toContain(old[0].name);
  const kept = (await cachedIn(page)).map(({ path }) => path);
  expect(kept).toContain(after);
  expect(kept).not.toContain(before);
  await portal.restart(async () => {
    await page.reload();
    expect([await page.title(), await release()]).toEqual(['Offline · Curfew Arcade', 'next']);
  });
});

browserTest('posts, downloads and sockets pass by, and nothing private is kept', async () => {
  const portal = await startPortal();
  const page = await openApp(portal);
  await post(page, '/me', { name: 'Wednesday' });
  await post(page, '/account', { username: 'wednesday', password: 'a long black plait' });
  await startHunt(page);
  await press(page, 'North');
  await page.locator('[data-room=FRONT-PORCH]').waitFor();

  const socket = page.waitForEvent('websocket').then((it) => it.waitForEvent('framereceived'));
  await page.goto(await post(page, '/rooms'));
  await socket;

  await page.goto('/settings');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: /^Download/ }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('Wednesday');
  expect((await page.goto('/assets/missing.js')).status()).toBe(404);
  await page.goto('/me');
  await press(page, 'Sign out');
  await page.getByRole('link', { name: 'Sign in' }).first().waitFor();

  const kept = await cachedIn(page);
  const isAsset = ({ path }) => /^\/assets\/.+-[A-Z\d]{8}\.\w+$/.test(path);
  expect(kept.filter((entry) => !isAsset(entry)).map(({ path }) => path)).toEqual(['/offline']);
  expect(kept.some(({ path }) => path.startsWith('/assets/hunt/main-'))).toBe(true);
  expect(kept.filter(({ text }) => /wednesday/i.test(text))).toEqual([]);
});

/** Runs in the page, where a browser with no screen would refuse. */
function countWakeLocks() {
  window.locks = new Set();
  navigator.wakeLock.request = async () => {
    const lock = { release: async () => locks.delete(lock) };
    locks.add(lock);
    return lock;
  };
}

browserTest('the screen stays on in play, and only then', async () => {
  const page = await openApp(await startPortal());
  await page.addInitScript(countWakeLocks);
  await page.clock.install();
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => locks.size)).toBe(count);

  await startHunt(page);
  await expectLocks(1);
  await press(page, 'Pause');
  await expectLocks(0);
  await page.keyboard.press('Escape');
  await expectLocks(1);
  await page.clock.fastForward('05:01');
  await expectLocks(0);
  await press(page, 'North');
  await expectLocks(1);

  const room = await post(page, '/rooms');
  await page.goto(room);
  await expectLocks(0);
  await page.goto(`${room}/screen`);
  await expectLocks(1);
  // As the browser does when the page is hidden and shown again.
  await page.evaluate(() => [locks.clear(), document.dispatchEvent(new Event('visibilitychange'))]);
  await expectLocks(1);

  await page.goto(await post(page, '/phack-man/runs'));
  await expectLocks(1);
  await page.locator('phack-man-arena').evaluate((arena) => arena.remove());
  await expectLocks(0);
});

browserTest('games keep clear of a notch and a home bar', async () => {
  const page = await openApp(await startPortal(), { hasTouch: true });
  const devtools = await page.context().newCDPSession(page);
  for (const [viewport, insets] of [
    [PHONE, { top: 47, right: 0, bottom: 34, left: 0 }],
    [
      { width: 844, height: 390 },
      { top: 0, right: 47, bottom: 21, left: 47 },
    ],
  ]) {
    await page.setViewportSize(viewport);
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    for (const [path, fields, selector] of [
      ['/hunt/runs', { difficulty: 'normal' }, '#hunt'],
      ['/phack-man/runs', {}, 'phack-man-arena'],
    ]) {
      await page.goto(await post(page, path, fields));
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      expect(x).toBeGreaterThanOrEqual(insets.left);
      expect(y).toBeGreaterThanOrEqual(insets.top);
      expect(x + width).toBeLessThanOrEqual(viewport.width - insets.right);
      expect(y + height).toBeLessThanOrEqual(viewport.height - insets.bottom);
    }
  }
});

browserTest('a link goes to the share sheet, or over plain HTTP is only copied', async () => {
  const portal = await startPortal({ env: { PUBLIC_URL: 'http://arcade.example' } });
  const page = await openPage(portal);
  const share = page.getByRole('button', { name: 'Share', exact: true });
  await page.goto('/');
  await page.goto(await post(page, '/rooms'));
  const offered = () => ['serviceWorker', 'wakeLock', 'share'].filter((it) => it in navigator);
  expect(await page.evaluate(offered)).toEqual([]);
  expect(await share.count()).toBe(0);
  await press(page, 'Copy');
  await page.getByRole('button', { name: 'Copied' }).waitFor();

  await page.addInitScript(() => {
    navigator.share = async (data) => {
      window.shared = data;
      throw new DOMException('The sheet was closed', 'AbortError');
    };
  });
  await page.reload();
  await share.click();
  const url = await page.locator('#invite-link').inputValue();
  expect(await page.evaluate(() => shared)).toEqual({ url });
});
