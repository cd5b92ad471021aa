import { expect } from 'vitest';
import { takeOut } from '../../server/games/lights-out/rules/hits.ts';
import { browserTest, openPage } from '../support/browser.ts';
import { watchMatches } from '../support/matches.ts';
import { startPortal } from '../support/portal.ts';

browserTest('Play on the front page is a match against bots, and so is Play again', async () => {
  const state = watchMatches();
  const portal = await startPortal();
  const page = await openPage(portal);
  const press = (name) => page.getByRole('button', { name }).click();
  const playUntil = (selector) =>
    expect
      .poll(() => {
        portal.clock.advance(200);
        return page.locator(selector).count();
      })
      .toBe(1);

  await page.goto('/');
  await press('Play Lights Out');
  await playUntil('#arena[data-phase=playing]');

  takeOut(state(), state().players[0], 'knockout');
  await playUntil('#skip-form');
  await press('Skip to the scores');
  await playUntil('#scoreboard');

  // A pad that is still hammering A presses nothing until the scoreboard can be seen.
  const presses = await page.locator('#scoreboard').evaluate(async (scoreboard) => {
    // Hiding it starts its arrival afresh, however slow the machine.
    scoreboard.hidden = true;
    scoreboard.getAnimations();
    scoreboard.hidden = false;
    const [arrival] = scoreboard.getAnimations();
    arrival.pause();
    let count = 0;
    scoreboard.addEventListener('click', () => count++);
    const pad = { mapping: 'standard', axes: [], buttons: [{ pressed: false }] };
    navigator.getGamepads = () => [pad];
    dispatchEvent(new Event('gamepadconnected'));
    for (let frame = 0; frame < 60; frame++) {
      pad.buttons[0].pressed = frame % 2 === 0;
      await new Promise(requestAnimationFrame);
    }
    arrival.finish();
    return count;
  });
  expect(presses).toBe(0);
  await press('Play again');
  await page.locator('#scoreboard').waitFor({ state: 'detached' });
  await playUntil('#arena[data-phase=playing]');
  expect(await page.locator('.hud-players .bot-mark').count()).toBe(3);
});
