import { expect } from 'vitest';
import { authorOf } from '../../support/authors.ts';
import { browserTest, follow, openPage, visitAs } from '../../support/browser.ts';
import { startPortal } from '../../support/portal.ts';

browserTest('by keyboard, an author publishes, and a friend types the code and plays', async () => {
  const portal = await startPortal();
  const { visitor, path } = await authorOf(portal);
  const author = await openPage(portal, { javaScriptEnabled: false });
  await visitAs(author, visitor, `${path}/sharing`);
  await author.getByRole('button', { name: 'Publish', exact: true }).press('Enter');
  const code = await author.locator('#house-code').textContent();

  const friend = await openPage(portal);
  await visitAs(friend, portal.visitor(), '/');
  await friend.locator('#room-code').fill(code.toLowerCase());
  await friend.keyboard.press('Enter');
  await follow(friend.getByRole('button', { name: 'Play The Boathouse' }));
  expect(await friend.locator('h1').textContent()).toBe('Jetty');
});
