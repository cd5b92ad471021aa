import { expect } from 'vitest';
import { takeOut } from '../../server/games/lights-out/rules/hits.ts';
import { playOut } from '../hunt/rules/solver.ts';
import { newHunt } from '../hunt/rules/support.ts';
import { browserTest, openPage, visitAs } from '../support/browser.ts';
import { ENDINGS, MOMENTS, showHuntStates } from '../support/hunt-states.ts';
import { beginRun } from '../support/janitor.ts';
import { matchOf, watchMatches } from '../support/matches.ts';
import { startPortal } from '../support/portal.ts';
import { openRoom } from '../support/rooms.ts';
import { coveredByToasts, outOfSight, SIZES } from '../support/sight.ts';
import { endedBy } from '../support/staged-screens.ts';

const STILL = { reducedMotion: 'reduce' };

/** Yields the name of each size, once the page has been drawn at it. */
async function* atEverySize(page) {
  for (const [name, size] of Object.entries(SIZES)) {
    await page.setViewportSize(size);
    await page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    });
    yield name;
  }
}

/** As many as a first win can bring, held so that a slow machine still sees them. */
function raiseToasts(page) {
  return page.evaluate(() => {
    const titles = ['Sweet Dreams', 'Speed Runner', 'Untouchable', 'Pacifist', 'Hoarder'];
    const toastOf = (title) => `<div class="toast" data-game="${document.body.dataset.game}">
      <svg viewBox="0 0 1 1"></svg>
      <p><small class="muted">Achievement unlocked: </small><strong>${title}</strong></p></div>`;
    const toasts = document.getElementById('toasts');
    toasts.innerHTML = titles.map(toastOf).join('');
    for (const toast of toasts.children) toast.style.animation = 'none';
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
  });
}

async function expectToastsClear(page, { areShown = true } = {}) {
  await raiseToasts(page);
  for await (const size of atEverySize(page)) {
    expect(await coveredByToasts(page), size).toEqual([]);
    if (areShown) expect(await outOfSight(page, ['.toast', '.toast:last-child']), size).toEqual([]);
  }
}

browserTest('on a phone the newest reply and the rat that follows it are in view', async () => {
  const portal = await startPortal();
  const page = await openPage(portal, { ...STILL, viewport: SIZES.phone });
  const hunt = newHunt({ seed: 3 });
  hunt.type('take all', 'north', 'search', 'take key');
  hunt.wait(hunt.view().secondsLeft - (9 * 60 + 25));
  await showHuntStates(portal, page, [{ hunt: () => hunt }]).next();
  await page.locator('#command').fill('north');
  await page.locator('#command').press('Enter');
  await page.locator('[data-room=FOYER]').waitFor();
  expect(await page.locator('.reply:last-child').getAttribute('data-sound')).toBe('squeak');
  const turn = ['.reply:has(.echo):not(:has(~ .reply .echo))', '.reply:last-child'];
  await expect.poll(() => outOfSight(page, turn)).toEqual([]);

  for await (const size of atEverySize(page)) {
    const needed = ['#clock', '.reply:last-child p:last-child', '.chip--exit', '#command'];
    expect(await outOfSight(page, needed), size).toEqual([]);
  }
});

browserTest('the clock, the input and some of the story are in view at every size', async () => {
  const portal = await startPortal();
  const page = await openPage(portal, STILL);
  for await (const _ of showHuntStates(portal, page, MOMENTS.slice(0, 3))) {
    for await (const size of atEverySize(page)) {
      expect(await outOfSight(page, ['#clock', '#story', '#command']), size).toEqual([]);
      expect((await page.locator('#story').boundingBox()).height, size).toBeGreaterThan(100);
    }
  }
});

browserTest('a small laptop shows a dozen things in the bag', async () => {
  const portal = await startPortal();
  const page = await openPage(portal, { viewport: { width: 1000, height: 660 } });
  const hunt = newHunt();
  playOut(hunt, { everything: true, until: ({ inventory }) => inventory.length >= 12 });
  await showHuntStates(portal, page, [{ hunt: () => hunt }]).next();
  expect(await outOfSight(page, ['#bag-title', '[data-item]:last-child'])).toEqual([]);
});

browserTest('the lobby’s main button is above the fold at every size', async () => {
  const { portal, path, people } = await openRoom();
  const page = await openPage(portal, STILL);
  for (const person of people) {
    await visitAs(page, person, path);
    for await (const size of atEverySize(page)) {
      expect(await outOfSight(page, ['#room-go button']), size).toEqual([]);
    }
  }
  await expectToastsClear(page);
});

browserTest('toasts cover nothing of a hunt or its ending', async () => {
  const portal = await startPortal();
  const page = await openPage(portal, STILL);
  for await (const _ of showHuntStates(portal, page, [MOMENTS[0], ENDINGS[1]])) {
    await expectToastsClear(page);
  }
});

browserTest('toasts cover nothing of a scoreboard', async () => {
  const state = watchMatches();
  const { portal, path, people, pass } = await matchOf(['Ada', 'Ben']);
  takeOut(state(), state().players[1], 'knockout');
  await pass(5000);
  const page = await openPage(portal, STILL);
  await visitAs(page, people[0], path);
  await page.locator('#scoreboard').waitFor();
  await expectToastsClear(page);
});

browserTest('toasts wait while Phack Man is played, and cover nothing of its results', async () => {
  const portal = await startPortal();
  const page = await openPage(portal, STILL);
  const visitor = portal.visitor();
  await visitAs(page, visitor, (await beginRun(portal, visitor)).path);
  await expectToastsClear(page, { areShown: false });

  const ended = (await beginRun(portal, visitor)).stage(endedBy('killed'));
  await page.goto(ended.path);
  await expectToastsClear(page);
});
