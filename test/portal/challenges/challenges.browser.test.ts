import { expect } from 'vitest';
import {
  accessibilityFaults,
  browserTest,
  follow,
  openPage,
  press,
} from '../../support/browser.ts';
import { startPortal } from '../../support/portal.ts';

/** Plays one line that ends the hunt, and returns its score. */
async function finish(page, line) {
  await page.locator('#command').fill(line);
  await page.locator('#command').press('Enter');
  return page.locator('#ending tfoot td').textContent();
}

browserTest('a stranger plays a challenge in one click, and both see both results', async () => {
  const portal = await startPortal();
  const sender = await openPage(portal);
  await sender.goto('/hunt');
  await follow(sender.locator('form[action="/hunt/runs"]:has([value=radley]) button').first());
  const toBeat = await finish(sender, 'take all. really go home');
  await press(sender, 'Challenge a friend');
  const link = await sender.getByLabel('Send this link to a friend').inputValue();
  expect(await accessibilityFaults(sender)).toEqual([]);

  const stranger = await openPage(portal, { viewport: { width: 390, height: 844 } });
  await stranger.goto(link);
  expect(await stranger.locator('h1').textContent()).toBe(`Beat ${toBeat}`);
  await press(stranger, 'Play');
  const answer = await finish(stranger, 'really go home');
  expect(await stranger.locator('#sending-on').textContent()).toContain(
    `beat you, ${toBeat} to ${answer}`,
  );
  await follow(stranger.getByRole('link', { name: 'See the head to head' }));

  await sender.goto('/');
  await follow(sender.getByRole('link', { name: 'See the challenge' }));
  for (const [page, own] of [
    [sender, toBeat],
    [stranger, answer],
  ]) {
    const scores = page.locator('#head-to-head tbody .table__number');
    expect(await scores.allTextContents()).toEqual([toBeat, answer]);
    expect(await page.locator('tr[aria-current] .table__number').textContent()).toBe(own);
    expect(await accessibilityFaults(page)).toEqual([]);
  }
});
