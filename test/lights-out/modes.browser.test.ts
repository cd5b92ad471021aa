import { expect } from 'vitest';
import { takeOut } from '../../server/games/lights-out/rules/hits.ts';
import { accessibilityFaults, browserTest, openPage, visitAs } from '../support/browser.ts';
import { watchMatches } from '../support/matches.ts';
import { openRoom } from '../support/rooms.ts';

/** Ada in a browser, who picks a mode by its picture and starts it against a bot that cannot hurt her. */
async function play(mode, name) {
  const state = watchMatches();
  const { portal, path, people } = await openRoom(['Ada']);
  await people[0].submit(`${path}/bots`, { skill: 'sleepy' });
  const page = await openPage(portal);
  const until = (check) =>
    expect
      .poll(
        () => {
          portal.clock.advance(100);
          return check();
        },
        { timeout: 60_000, interval: 20 },
      )
      .toBe(true);
  const untilShown = (selector) => until(() => page.locator(selector).isVisible());

  await visitAs(page, people[0], path);
  await page.getByRole('radio', { name }).check();
  await untilShown(`#mode-${mode}[checked]`);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('button', { name: /^Start/ }).click();
  await untilShown('#arena[data-phase=playing]');
  for (const bot of state().players.slice(1)) bot.stunTicks = 10_000;
  return { page, state: state(), until, untilShown };
}

browserTest('Bookworm prompts each step, and the flashlight turns pages', async () => {
  const { page, state, untilShown } = await play('bookworm', 'Bookworm');
  await untilShown('.comic[data-state=loose]');
  Object.assign(state.players[0], { x: state.comic.x, y: state.comic.y });
  await untilShown('[data-notice=lightUp]');
  await page.keyboard.press('KeyF');
  await untilShown('[data-notice=reading]');
  await untilShown('.hud-pages[data-reading][aria-label="2 of 20 pages"]');
  expect(await accessibilityFaults(page)).toEqual([]);
});

browserTest('a team-mate shows in the dark, and still does once you are out', async () => {
  const { page, state, untilShown } = await play('teams', 'Teams');
  await untilShown('.kid[data-seat="2"][data-mate][data-team=Foxes]');
  takeOut(state, state.players[0], 'knockout');
  await untilShown('[data-notice=onlooking]');
  expect(await page.locator('#arena [data-me]').count()).toBe(0);
  expect(await page.locator('.kid[data-seat="2"]').isVisible()).toBe(true);
  expect(await page.getByRole('img', { name: '0 hearts' }).count()).toBe(2);
  expect(await accessibilityFaults(page)).toEqual([]);
});
