import { expect } from 'vitest';
import { accessibilityFaults, browserTest, openPage } from '../support/browser.ts';
import { ENDINGS, MOMENTS, ROOMS, showHuntStates } from '../support/hunt-states.ts';
import { startPortal } from '../support/portal.ts';
import { outOfSight } from '../support/sight.ts';
import { someOf } from '../support/sweep.ts';
import { playOut } from './rules/solver.ts';
import { newHunt } from './rules/support.ts';

browserTest(
  'on a laptop, the picture, every clue and a dozen things in the bag are in view',
  async () => {
    const portal = await startPortal();
    const page = await openPage(portal);
    const hunt = newHunt();
    playOut(hunt, {
      everything: true,
      until: (view) => view.flashlight && view.inventory.length >= 12,
    });
    await showHuntStates(portal, page, [{ hunt: () => hunt }]).next();
    const hiddenPx = await page
      .locator('#inventory')
      .evaluate((it) => it.scrollHeight - it.clientHeight);
    expect(hiddenPx).toBe(0);

    for (const width of [900, 1200, 1366]) {
      await page.setViewportSize({ width, height: 660 });
      const needed = ['#picture', '#list li:last-child', '#bag-title', '#mute', '#command'];
      expect(await outOfSight(page, needed), `${width} px`).toEqual([]);
    }
  },
);

browserTest('at 200% zoom, the room’s name has one line and the controls are in view', async () => {
  const portal = await startPortal();
  const page = await openPage(portal, { viewport: { width: 640, height: 400 } });
  const hunt = newHunt();
  playOut(hunt, { until: (view) => view.room.name === 'Front Porch' });
  await showHuntStates(portal, page, [{ hunt: () => hunt }]).next();
  expect((await page.locator('[data-room]').boundingBox()).height).toBeLessThan(30);
  expect(await outOfSight(page, ['#clock', '#mute', '.chip--exit', '#command'])).toEqual([]);
});

for (const [kind, states] of Object.entries({ room: ROOMS, moment: MOMENTS, ending: ENDINGS })) {
  browserTest(`at 360 px every ${kind} of a hunt fits and passes axe-core`, async () => {
    const portal = await startPortal();
    const viewport = { width: 360, height: 740 };
    const page = await openPage(portal, { viewport, reducedMotion: 'reduce' });
    const faults = [];
    for await (const state of showHuntStates(portal, page, someOf(states))) {
      const found = await accessibilityFaults(page);
      faults.push(...found.map((fault) => `${state}: ${fault}`));
    }
    expect(faults).toEqual([]);
  });
}
