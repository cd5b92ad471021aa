import { expect } from 'vitest';
import { browserTest, openPage, visitAs } from '../support/browser.ts';
import { newRun } from '../support/janitor.ts';

browserTest('a pause that cannot reach the portal still stops the run', async () => {
  const { portal, visitor, run } = await newRun();
  run.stage((state) => Object.assign(state, { phase: 'paused', countdownTicks: 0 }));
  const page = await openPage(portal, { reducedMotion: 'reduce' });
  const playUntil = (look) =>
    expect.poll(() => {
      portal.clock.advance(50);
      return look();
    });
  await visitAs(page, visitor, run.path);
  await page.locator('[data-link=live]').waitFor();
  await page.getByRole('button', { name: 'Resume' }).click();
  await playUntil(() => page.locator('#arena[data-phase=playing]').count()).toBe(1);

  await page.route('**/pause', (route) => route.abort());
  await page.keyboard.press('Escape');
  await playUntil(() => page.getByText('On a break').isVisible()).toBe(true);
  expect(run.stored().phase).toBe('paused');
});
