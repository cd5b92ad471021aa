import { expect } from 'vitest';
import { accessibilityFaults, browserTest, openPage, visitAs } from '../support/browser.ts';
import { startHunt, storedRun } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { outOfSight, SIZES } from '../support/sight.ts';

browserTest('on a phone, a power-up is used by a tap, counts down and wears off', async () => {
  const portal = await startPortal();
  const hunt = await startHunt(portal, { house: 'random', seed: '1' });
  const run = storedRun(portal, hunt.path);
  run.places['power-up:specs'] = `room:${run.room}`;
  portal.query('UPDATE hunt_runs SET state = ?', JSON.stringify(run));
  const options = { viewport: SIZES['small phone'], hasTouch: true, reducedMotion: 'reduce' };
  const page = await openPage(portal, options);
  await visitAs(page, hunt.visitor, hunt.path);
  const button = (name) => page.locator('#dock').getByRole('button', { name, exact: true });
  const tint = () =>
    page
      .locator('#picture img')
      .first()
      .evaluate((image) => getComputedStyle(image).filter);

  await button('take pair of X-ray specs').tap();
  // It appears where Take was, and an instant tap on the same spot would count as a double tap.
  await button('Use X-ray specs').tap({ position: { x: 16, y: 16 } });
  const timer = page.locator('#power-ups [role="timer"]');
  await timer.waitFor();
  await expect.poll(() => timer.textContent(), { timeout: 20_000 }).toMatch(/^1:2\d$/);
  expect(await tint()).toContain('invert');
  expect(await outOfSight(page, ['.power-up', '#command'])).toEqual([]);
  expect(await accessibilityFaults(page)).toEqual([]);

  portal.query("UPDATE hunt_runs SET state = json_set(state, '$.elapsedMs', 89000)");
  portal.clock.advance(2000);
  await page.getByText('The X-ray specs fizzle out.').waitFor();
  expect(await page.locator('.power-up').count()).toBe(0);
  expect(await tint()).toBe('none');
});
