import { expect } from 'vitest';
import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import { CLOSING_SCENE_MS } from '../../server/games/hunt/play/race.ts';
import { RESULTS_MS } from '../../server/games/phack-man/play/race.ts';
import { browserTest, follow, openPage, press } from '../support/browser.ts';
import { watchMatches } from '../support/matches.ts';
import { startPortal } from '../support/portal.ts';

const TELEVISION = { viewport: { width: 1920, height: 1080 }, reducedMotion: 'reduce' };
const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

const tableOn = (page) =>
  page
    .locator('#standings [data-member]')
    .evaluateAll((rows) =>
      rows.map((row) => `${row.querySelector('bdi').textContent} ${row.dataset.points}`),
    );

/** Whether the question is the page's own or the browser's. */
async function confirm(page, name) {
  const isAskedInPage = (await page.locator('#confirm').count()) > 0;
  if (!isAskedInPage) page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name }).click();
  if (isAskedInPage) await page.locator('#confirm [value=yes]').click();
}

browserTest('a screen and three phones go through all three games to the podium', async () => {
  const match = watchMatches();
  const portal = await startPortal();
  const tv = await openPage(portal, TELEVISION);
  const phones = await Promise.all([PHONE, PHONE, PHONE].map((size) => openPage(portal, size)));
  const [ada, ben, cy] = phones;
  const allShow = (selector) => Promise.all(phones.map((page) => page.waitForSelector(selector)));

  /** An arena sends its pages a frame only on a tick. */
  async function tickUntilAllShow(selector) {
    const countsAfterTick = () => {
      portal.clock.advance(TICK_MS);
      return Promise.all(phones.map((page) => page.locator(selector).count()));
    };
    await expect.poll(countsAfterTick).toEqual([1, 1, 1]);
  }
  async function start(title) {
    await allShow(`.briefing h2:has-text("${title}")`);
    await ada.waitForLoadState();
    await ada.getByRole('button', { name: 'Start the round' }).tap();
  }
  async function endRound() {
    await ada.waitForLoadState();
    await ada.locator('.desk-drawer summary').click();
    await confirm(ada, 'End the round');
  }

  await ada.goto('/');
  await ada.getByRole('button', { name: 'Host a games night' }).click();
  await ada.waitForURL(/\/rooms\/[A-Z]{4}$/);
  await ada.fill('#my-name', 'Ada');
  await ada.press('#my-name', 'Enter');
  await tv.goto(await ada.locator('#screen-link').getAttribute('href'));
  const code = await tv.locator('#room-code').textContent();
  for (const [name, page] of Object.entries({ Ben: ben, Cy: cy })) {
    await page.goto(`/rooms/${code}`);
    await page.fill('[name=name]', name);
    await press(page, 'Take a seat');
  }
  await expect.poll(() => tableOn(tv)).toEqual(['Ada 0', 'Ben 0', 'Cy 0']);
  await ada.locator('#plan-short').click();

  const rounds = {
    async 'Hunt race'() {
      await allShow('#party-strip [aria-current]');
      await ben.waitForLoadState();
      await ben.fill('#command', 'hint');
      await ben.press('#command', 'Enter');
      await ben.waitForSelector('#transcript [data-outcome]');
      await expect.poll(() => tv.locator('.lane').count()).toBe(3);
      await endRound();
      await allShow('#ending');
      portal.clock.advance(CLOSING_SCENE_MS);
    },
    async 'Lights Out'() {
      await allShow('#arena[data-phase=countdown]');
      portal.clock.advance(3100);
      await allShow('#arena[data-phase=playing]');
      await tv.waitForSelector('#show-feed');
      for (const [seat, hearts] of [2, 3, 1].entries()) match().players[seat].hearts = hearts;
      await endRound();
      await allShow('#again-form:has-text("On with the night")');
      await expect.poll(() => tv.locator('.leaders bdi').count()).toBe(3);
      const isCutOff = await tv
        .locator('.leaders bdi')
        .first()
        .evaluate((name) => {
          const own = name.textContent;
          name.textContent = 'Nimble Possum';
          const isTooLong = name.scrollWidth > name.clientWidth;
          name.textContent = own;
          return isTooLong;
        });
      expect(isCutOff).toBe(false);
      portal.clock.advance(30_000);
    },
    async 'Phack Man'() {
      await allShow('#party-strip [aria-current]');
      await expect.poll(() => tv.locator('.lane').count()).toBe(3);
      await tickUntilAllShow('#arena[data-phase]');
      await endRound();
      await tickUntilAllShow('#results-title');
      portal.clock.advance(RESULTS_MS);
    },
  };
  for (const title of ['Lights Out', 'Hunt race', 'Phack Man']) {
    await start(title);
    await rounds[title]();
  }

  await allShow('#room-results .eyebrow:has-text("Round 3 · Results")');
  await ada.waitForLoadState();
  await confirm(ada, 'Finish the night');
  for (const page of [ben, cy]) await follow(page.locator('#night-link'));

  // Only Lights Out parted them. A tie of three is worth 55.
  for (const page of [tv, ...phones]) {
    await expect
      .poll(() => page.locator('#podium bdi').allTextContents())
      .toEqual(['Ben', 'Ada', 'Cy']);
  }
  expect(await tableOn(cy)).toEqual(['Ben 210', 'Ada 165', 'Cy 120']);
});
