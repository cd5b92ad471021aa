import { expect, onTestFinished } from 'vitest';
import { accessibilityFaults, browserTest, openPage, visitAs } from '../support/browser.ts';
import { openRoom } from '../support/rooms.ts';

/** The host's page, just after the countdown. The guest stands idle in the dark. */
async function watchMatch(names, viewport) {
  const { portal, path, people, start } = await openRoom(names);
  const page = await openPage(portal, { viewport });
  await start();
  await people[1].socket(`${path}/socket`);
  await visitAs(page, people[0], path);
  portal.clock.advance(3000);
  const ticking = setInterval(() => portal.clock.advance(16), 16);
  onTestFinished(() => clearInterval(ticking));
  await page.locator('#arena[data-phase=playing]').waitFor();
  return page;
}

browserTest(
  'prompts come one at a time, the HUD follows the match and the dark hides a rival',
  async () => {
    const page = await watchMatch(['Ada', '<b>Ben</b>'], { width: 1280, height: 800 });
    const prompt = (name) => page.locator(`[data-lesson=${name}]`);

    await page.keyboard.down('KeyS');
    await prompt('light').waitFor();
    await page.keyboard.up('KeyS');
    await page.keyboard.press('KeyF');
    await prompt('throw').waitFor();
    await page.getByRole('img', { name: 'Holding a pillow' }).waitFor();
    expect(await page.locator('#arena [data-player]').isVisible()).toBe(false);
    await page.keyboard.press('Space');
    await prompt('sprint').waitFor();

    expect(await page.locator('[data-lesson]:visible').count()).toBe(1);
    expect(await page.locator('.hud-players .hud-name').allTextContents()).toEqual([
      'Ada',
      '<b>Ben</b>',
    ]);
    expect(await page.getByRole('img', { name: '3 hearts' }).count()).toBe(3);
    expect(await accessibilityFaults(page)).toEqual([]);
  },
);

browserTest('on a laptop the cabin fits the window, and you face the pointer', async () => {
  const page = await watchMatch(['Ada', 'Ben'], { width: 1000, height: 560 });
  const arena = await page.locator('#arena').boundingBox();
  const me = await page.locator('#arena [data-me]').boundingBox();
  const scale = arena.width / 1200;
  const [x, y] = [me.x + me.width / 2, me.y + me.height / 2];

  expect(arena.height / scale).toBeCloseTo(800, 0);
  expect(arena.y).toBeGreaterThan(0);
  expect(arena.y + arena.height).toBeLessThan(560);
  expect((x - arena.x) / scale).toBeCloseTo(120, 0);
  expect((y - arena.y) / scale).toBeCloseTo(120, 0);

  await page.mouse.move(x + 100, y + 100);
  const facing = () =>
    page.locator('[data-me] .kid__body').evaluate(({ style }) => {
      const { a, b } = new DOMMatrix(style.transform);
      return Math.atan2(b, a);
    });
  await expect.poll(facing).toBeCloseTo(Math.PI / 4, 1);
});
