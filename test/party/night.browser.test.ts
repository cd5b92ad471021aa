import { expect } from 'vitest';
import { lightsOut } from '../../server/games/lights-out/index.ts';
import { browserTest, openPage } from '../support/browser.ts';
import { guessingGame } from '../support/guessing-game.ts';
import { startPortal } from '../support/portal.ts';

const PHONE = { viewport: { width: 390, height: 844 } };

browserTest('a phone follows the host through two games and a restart, untouched', async () => {
  const portal = await startPortal({ games: [lightsOut, guessingGame().create] });
  const [host, phone] = [await openPage(portal), await openPage(portal, PHONE)];
  await host.goto('/');
  await host.getByRole('button', { name: 'Host a games night' }).click();
  await host.waitForURL(/\/rooms\/[A-Z]{4}$/);
  const lobby = host.url();
  await phone.goto(lobby);
  await phone.getByRole('button', { name: 'Take a seat' }).click();

  await host.getByRole('button', { name: 'Nearest Wins' }).click();
  await host.getByLabel('Its own').check();
  await phone.getByText('Its own').waitFor();
  await host.getByRole('button', { name: 'Start the round' }).click();
  await phone.locator('#party-strip [aria-current]').waitFor();

  await portal.restart();
  await host.locator('#party-strip summary').click();
  host.once('dialog', (dialog) => dialog.accept());
  await host.getByRole('button', { name: 'End the round' }).click();
  await phone.waitForURL(lobby);
  expect(await phone.locator('#standings [data-member][data-points="55"]').count()).toBe(2);

  await host.getByRole('button', { name: 'Another round' }).click();
  await host.getByRole('button', { name: 'Lights Out' }).click();
  await host.locator('body[data-game=lights-out]').waitFor();
  await host.getByRole('button', { name: 'Start the round' }).click();
  await phone.locator('#arena[data-phase=countdown]').waitFor();
});
