import { expect } from 'vitest';
import { CLOSING_SCENE_MS } from '../../server/games/hunt/play/race.ts';
import { browserTest, openPage, visitAs } from '../support/browser.ts';
import { startPortal } from '../support/portal.ts';
import { openRoom } from '../support/rooms.ts';
import { outOfSight } from '../support/sight.ts';
import { startSilentProxy } from '../support/silent-proxy.ts';

browserTest('a phone follows its party into a race, through a pause, and back', async () => {
  const portal = await startPortal();
  const [ada, ben] = [portal.visitor(), portal.visitor()];
  const { location: room } = await ada.post('/rooms');
  await ben.post('/rooms/join', { code: room.split('/').at(-1), name: 'Ben' });
  await ada.post(`${room}/settings`, { game: 'hunt' });
  const page = await openPage(portal, { viewport: { width: 390, height: 760 } });
  await visitAs(page, ada, room);
  await page.fill('#typed-house', 'Easter');
  await page.press('#typed-house', 'Enter');
  await page.locator('#dial-house [value=easter][selected]').waitFor({ state: 'attached' });

  await ada.post(`${room}/start`);
  await page.waitForURL(/\/hunt\/runs\//);
  await page.waitForLoadState();
  await expect.poll(() => outOfSight(page, ['.reply:first-child p'])).toEqual([]);
  await page.fill('#command', 'undo');
  await page.press('#command', 'Enter');
  await page.getByText('There is no undoing in a race').waitFor();
  const { y, height } = await page.locator('#command').boundingBox();
  expect(y + height).toBeLessThanOrEqual(760);

  await ada.post(`${room}/pause-all`);
  await page.locator('#status[data-status=paused]').waitFor();
  await ada.post(`${room}/resume-all`);
  await ada.post(`${room}/end-round`);
  await page.locator('#ending').waitFor();
  portal.clock.advance(CLOSING_SCENE_MS);
  await page.waitForURL(`**${room}`);
});

browserTest(
  'a phone whose link goes silent gets into the race, and is promised no pause',
  async () => {
    const { portal, path, people } = await openRoom(['Ada', 'Ben'], { game: null });
    const [ada, ben] = people;
    await ada.post(`${path}/settings`, { game: 'hunt' });
    const proxy = await startSilentProxy(portal);
    const page = await openPage(proxy);
    await visitAs(page, ben, path);

    proxy.goSilent();
    await ada.post(`${path}/start`);
    proxy.acceptNew();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await page.waitForURL(/\/hunt\/runs\//, { waitUntil: 'commit' });
    expect(page.url()).toContain((await ben.get(`${path}/play`)).location);

    await page.waitForLoadState();
    proxy.goSilent();
    await page.locator('#offline').waitFor();
    expect(await page.locator('#outage').textContent()).toBe('Cannot reach the arcade.');
  },
);
