import { expect } from 'vitest';
import { wound } from '../../server/games/lights-out/rules/hits.ts';
import { accessibilityFaults, browserTest, openPage, visitAs } from '../support/browser.ts';
import { enterArena } from '../support/fighter.ts';
import { watchMatches } from '../support/matches.ts';
import { openRoom } from '../support/rooms.ts';

/** Ada's page, on the scoreboard of the last of some duels that she has won. */
async function afterWins(count, options) {
  const state = watchMatches();
  const { portal, path, people, start } = await openRoom();
  await people[0].submit(`${path}/settings`, { lives: 1 });
  for (let match = 0; match < count; match++) {
    await start();
    await Promise.all(people.map((person) => enterArena(person, path)));
    portal.clock.advance(6000);
    wound(state(), state().players[1], 0);
    portal.clock.advance(100);
  }
  await people[1].submit(`${path}/again`);
  const page = await openPage(portal, options);
  await visitAs(page, people[0], path);
  return page;
}

const replayIs = (page, state) => page.waitForSelector(`last-knockout[data-state=${state}]`);
const benIs = (page, selector) => page.waitForSelector(`.kid[data-seat="1"]${selector}`);

browserTest('the last knockout is replayed once, and never holds up Play again', async () => {
  const page = await afterWins(1);
  await replayIs(page, 'playing');
  await benIs(page, ':not([data-out])');
  expect(await page.locator('#arena').getAttribute('data-phase')).toBe('over');
  await replayIs(page, 'still');

  await page.getByRole('button', { name: 'See the last knockout' }).click();
  await page.getByRole('button', { name: 'Play again' }).click();
  await page.locator('#stakes').waitFor();
  expect(await page.locator('#arena').getAttribute('data-phase')).toBe('countdown');
  expect(await page.locator('.hud-players [data-won]').count()).toBe(1);
});

browserTest(
  'a series’ finish fits a phone, and with less motion its replay waits to be asked',
  async () => {
    const viewport = { width: 360, height: 740 };
    const page = await afterWins(3, { viewport, reducedMotion: 'reduce' });
    await replayIs(page, 'still');
    expect(await accessibilityFaults(page)).toEqual([]);
    const { y, height } = await page.locator('#again').boundingBox();
    expect(y + height).toBeLessThanOrEqual(viewport.height);

    await page.getByRole('button', { name: 'See the last knockout' }).click();
    await page.getByRole('button', { name: 'Skip' }).click();
    expect(await page.locator('last-knockout').getAttribute('data-state')).toBe('still');
  },
);

browserTest('an open scoreboard says who is ready, also when the rest of it changes', async () => {
  const state = watchMatches();
  const { portal, path, people, start } = await openRoom(['Ada', 'Ben', 'Cy']);
  await people[0].submit(`${path}/settings`, { lives: 1 });
  await start();
  await Promise.all(people.slice(1).map((person) => enterArena(person, path)));
  const page = await openPage(portal);
  await visitAs(page, people[0], path);
  await page.waitForSelector('#arena[data-phase]');
  portal.clock.advance(6000);
  for (const player of state().players.slice(1)) wound(state(), player, 0);
  portal.clock.advance(100);
  await page.getByText('Back to the lobby in').waitFor();

  await people[1].submit(`${path}/again`);
  await page.getByText('Ben is ready.').waitFor();
  await people[2].submit(`${path}/again`);
  await page.locator('#start-form').waitFor();
  expect(await page.locator('#ready-again').textContent()).toBe('Ben and Cy are ready. ');
});
