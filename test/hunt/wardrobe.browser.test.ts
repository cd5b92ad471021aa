import { expect } from 'vitest';
import { accessibilityFaults, browserTest, follow, openPage, visitAs } from '../support/browser.ts';
import { solutionOf, startHunt } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';

browserTest('a costume goes from the ending that earns it to the next hunt', async () => {
  const portal = await startPortal();
  const { visitor, path, send } = await startHunt(portal, { difficulty: 'easy', seed: 1 });
  for (const command of solutionOf(portal, path)) await send('commands', { command });
  const page = await openPage(portal);
  await visitAs(page, visitor, path);
  await follow(page.getByRole('button', { name: 'Put it on: Black cat' }));
  const tryIt = page.getByRole('button', { name: 'Try it' });
  await tryIt.waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  await follow(tryIt);
  await page.getByRole('button', { name: 'Costume: Black cat' }).click();
  await page.locator('#costume').getByText('Your whiskers twitch').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.goto('/hunt');
  await follow(page.getByRole('button', { name: 'Put it on: Pyjamas' }));
  await page.locator('#costume-pyjamas[data-state=worn]').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
});
