import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { browserTest, openPage } from '../support/browser.ts';
import { enterArena } from '../support/fighter.ts';
import { guessingGame } from '../support/guessing-game.ts';
import { openRoom } from '../support/rooms.ts';

const TELEVISION = { viewport: { width: 1920, height: 1080 }, reducedMotion: 'reduce' };

/** Runs in the page. Counts the elements that are wholly on the screen, and not squashed. */
function countInView(elements) {
  return elements
    .map((element) => element.getBoundingClientRect())
    .filter((box) => box.height > 30 && box.left >= 0 && box.top >= 0)
    .filter((box) => box.right <= innerWidth && box.bottom <= innerHeight).length;
}

browserTest('an untouched screen fits forty long names through a whole night', async () => {
  const names = Array.from({ length: 40 }, (_, index) => `${'W'.repeat(22)}${index}`);
  const games = [guessingGame().create];
  const {
    portal,
    path,
    people,
    join: admit,
  } = await openRoom(names.slice(0, 1), {
    game: 'nearest',
    games,
  });
  const [host] = people;
  const page = await openPage(portal, TELEVISION);
  await page.goto(`${path}/screen`);

  async function expectInView(selector, count) {
    await page
      .locator(selector)
      .nth(count - 1)
      .waitFor();
    expect(await page.$$eval(selector, countInView)).toBe(count);
  }

  for (const name of names.slice(1)) await admit(name);
  await expectInView('.arrivals [data-member]', 40);
  await host.submit(`${path}/start`);
  await expectInView('.lane', 40);
  await host.submit(`${path}/end-round`);
  await expectInView('#placings [data-member]', 40);
  await host.submit(`${path}/end-round`);
  await expectInView('#tv-main #standings [data-member]', 40);
  await host.submit(`${path}/finish`);
  await expectInView('#podium .podium__step', 1);
  await expectInView('.join__qr', 1);
  await host.submit(`${path}/screen/code`, { hidden: 'true' });
  await page.locator('#tv-join').waitFor({ state: 'hidden' });
});

browserTest('a screen joins its match again if a crash takes back the ending', async () => {
  const { portal, path, people, start } = await openRoom();
  const page = await openPage(portal, { reducedMotion: 'reduce' });
  const enter = () => Promise.all(people.map((person) => enterArena(person, path)));
  const phase = () =>
    expect.poll(
      () => {
        portal.clock.advance(40);
        return page.locator('#arena').getAttribute('data-phase');
      },
      { interval: 200 },
    );
  await start();
  await enter();
  await page.goto(`${path}/screen`);
  const heartsAfterTick = () => {
    portal.clock.advance(40);
    return page.locator('.hud-players .heart').count();
  };
  await expect.poll(heartsAfterTick, { interval: 200 }).toBeGreaterThan(0);
  expect(await page.locator('#show-card .tally').count()).toBe(2);

  const file = join(portal.dataDir, 'curfew.sqlite');
  portal.query('VACUUM INTO ?', `${file}.crashed`);
  await people[1].post(`${path}/quit`);
  await phase().toBe('over');
  await portal.restart(() => renameSync(`${file}.crashed`, file));
  await enter();
  await phase().toMatch(/countdown|playing/);
});
