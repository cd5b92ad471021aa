import { expect } from 'vitest';
import { browserTest, follow, openPage, press, visitAs } from '../../support/browser.ts';
import { albumShownTo, collector, SOME } from '../../support/collector.ts';
import { startPortal } from '../../support/portal.ts';

const [A, B] = SOME;

browserTest('two friends swap cards without JavaScript', async () => {
  const portal = await startPortal();
  const ada = await collector(portal, { [A]: 2 });
  const ben = await collector(portal, { [B]: 2 });
  const page = await openPage(portal, { javaScriptEnabled: false });

  await visitAs(page, ada, '/me/cards');
  await follow(page.getByRole('link', { name: 'Swap spares' }));
  for (const card of [A, B]) await page.locator(`[data-card=${card}]`).click();
  await press(page, 'Make the link');
  const link = await page.getByLabel('Send this link to a friend').inputValue();

  await visitAs(page, ben, new URL(link).pathname);
  await press(page, 'Accept the swap');
  expect(await page.locator('h1').textContent()).toBe('Swapped!');
  expect(await albumShownTo(ada)).toEqual({ [A]: 1, [B]: 1 });
});
