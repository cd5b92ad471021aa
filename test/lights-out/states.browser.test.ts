import { expect } from 'vitest';
import { takeOut } from '../../server/games/lights-out/rules/hits.ts';
import { accessibilityFaults, browserTest, openPage } from '../support/browser.ts';
import { enterArena } from '../support/fighter.ts';
import { watchMatches } from '../support/matches.ts';
import { openRoom } from '../support/rooms.ts';

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const press = (page, name) => page.getByRole('button', { name, exact: true }).tap();

browserTest('each state of a match fits a phone, keeps focus and passes axe-core', async () => {
  const state = watchMatches();
  const names = ['Drowsy Marmot', 'Ben', 'Restless Firefly'];
  const { portal, path, people, join, start } = await openRoom(names);
  const page = await openPage(portal, { ...PHONE, reducedMotion: 'reduce' });
  const faults = [];
  const playUntil = (selector) =>
    expect
      .poll(
        () => {
          portal.clock.advance(80);
          return page.locator(selector).isVisible();
        },
        { timeout: 60_000, interval: 20 },
      )
      .toBe(true);
  async function check(name) {
    const found = await accessibilityFaults(page);
    faults.push(...found.map((fault) => `${name}: ${fault}`));
  }

  await (await join('Eve')).submit(`${path}/sit-out`);
  await page.goto(path);
  await page.getByLabel('Your name').fill('Sleepy Porcupine');
  await press(page, 'Take a bunk');
  await page.waitForLoadState();
  const ready = await page.locator('#ready').boundingBox();
  expect(ready.y + ready.height).toBeLessThan(PHONE.viewport.height);
  await press(page, 'I’m ready');
  await page.locator('#bunk-3[data-state=ready]').waitFor();
  await people[1].submit(`${path}/chat`, { message: 'Boo' });
  await page.getByRole('log').getByText('Boo').waitFor();
  await check('lobby');

  await start();
  // A match whose winner was never there would not count.
  await enterArena(people[0], path);
  await playUntil('.hud-countdown:not(:empty)');
  await page.locator('.match h1:focus').waitFor();
  await check('countdown');
  await playUntil('#arena[data-phase=playing]');
  await page.locator('.touch').getByText('Light').tap();
  await playUntil('.arena__beams > :visible >> nth=0');
  await check('play');
  const isCut = (name) => name.scrollWidth > name.clientWidth;
  for (const name of await page.locator('.hud-name').all()) {
    expect(await name.evaluate(isCut)).toBe(false);
  }

  await press(page, 'Menu');
  await page.locator('#menu :focus').waitFor();
  await check('pause');
  await press(page, 'Resume');
  await page.locator('.match h1:focus').waitFor();

  await page.reload();
  await playUntil('#arena[data-phase=playing]');

  takeOut(state(), state().players[3], 'knockout');
  await playUntil('[data-notice=spectating]');
  await check('spectating');

  for (const seat of [1, 2]) takeOut(state(), state().players[seat], 'knockout');
  await playUntil('#scoreboard :focus');
  await check('scoreboard');

  await page.goto(await page.locator('#replay-link').getAttribute('href'));
  await page.waitForFunction(() => document.querySelector('#replay-bar')?.valueAsNumber > 0);
  await check('replay');
  await page.goBack();
  await page.locator('#scoreboard').waitFor();
  await press(page, 'Play again');
  await page.locator('#bunk-3[data-state=ready]').waitFor();

  await portal.restart(async () => {
    await page.getByRole('heading', { name: 'The arcade is restarting' }).waitFor();
    await check('farewell');
  });
  expect(faults).toEqual([]);
});
