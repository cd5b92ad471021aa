import { expect } from 'vitest';
import { playOut } from '../hunt/rules/solver.ts';
import { newHunt } from '../hunt/rules/support.ts';
import { signedInAdmin } from '../support/admin.ts';
import { browserTest, openPage, visitAs } from '../support/browser.ts';
import { showHuntStates } from '../support/hunt-states.ts';
import { startPortal } from '../support/portal.ts';
import { guestNamed, scorekeeper } from '../support/results.ts';
import { openRoom } from '../support/rooms.ts';

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Counts what the page would send, in a way that needs no wait for a request that never comes. */
async function countSubmissions(page) {
  await page.evaluate(() => {
    window.submissions = 0;
    addEventListener('submit', () => window.submissions++, true);
  });
  return () => page.evaluate(() => window.submissions);
}

/** The answer to the first click is back before the second, which lands on the new button. */
async function doubleClick(page, name, opposite) {
  const submissions = await countSubmissions(page);
  await page.getByRole('button', { name }).click();
  const { x, y } = await middleOf(page.getByRole('button', { name: opposite }));
  await page.mouse.move(x, y);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  return submissions();
}

browserTest('a double click does not undo Hide, Ban or Lift the ban', async () => {
  const portal = await startPortal();
  const { id } = await guestNamed(portal, 'Owl');
  scorekeeper(portal).hunt(id, 100);
  const page = await openPage(portal);
  const admin = await signedInAdmin(portal);

  await visitAs(page, admin, '/admin/leaderboards/hunt');
  expect(await doubleClick(page, /^Hide/, /^Restore/)).toBe(1);
  await page.goto(`/admin/players/${id}`);
  expect(await doubleClick(page, 'Ban this player', 'Lift the ban')).toBe(1);
  await page.reload();
  expect(await doubleClick(page, 'Lift the ban', 'Ban this player')).toBe(1);
  expect(portal.query('SELECT action FROM audit_log').map(({ action }) => action)).toEqual([
    'hide-score',
    'ban',
    'unban',
  ]);
});

browserTest('a double click leaves a player ready, and a later click does not', async () => {
  const { portal, path, people } = await openRoom();
  const page = await openPage(portal);
  await visitAs(page, people[1], path);
  expect(await doubleClick(page, 'I’m ready', 'Not ready after all')).toBe(1);
  await page.getByRole('button', { name: 'Not ready after all' }).click();
  await page.getByRole('button', { name: 'I’m ready' }).waitFor();
});

browserTest('a double tap on the last list candy does not go home', async () => {
  const portal = await startPortal();
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const page = await openPage(portal, phone);
  const hunt = newHunt();
  let last = null;
  const hasLastInReach = ({ list, room }) => {
    const missing = list.filter(({ found }) => !found);
    last = missing.length === 1 && room.things.find(({ id }) => id === missing[0].id);
    return Boolean(last);
  };
  playOut(hunt, { until: hasLastInReach });
  await showHuntStates(portal, page, [{ name: 'one to go', hunt: () => hunt }]).next();

  // Each tap carries its own time, so a busy machine cannot pull the two apart.
  const screen = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  async function tap(point, afterSeconds) {
    const timestamp = start + afterSeconds;
    for (const [type, touchPoints] of Object.entries({ touchStart: [point], touchEnd: [] })) {
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    }
  }
  const submissions = await countSubmissions(page);
  const candy = await page.getByRole('button', { name: last.command }).boundingBox();
  const point = { x: candy.x + 30, y: candy.y + candy.height / 2 };
  await tap(point, 0);
  await page.locator('#choices').getByRole('button', { name: 'Go home' }).waitFor();
  const under = ({ x, y }) => document.elementFromPoint(x, y).textContent;
  expect(await page.evaluate(under, point)).toBe('Go home');
  await page.evaluate(() => {
    window.tapped = new Promise((resolve) => addEventListener('click', resolve, true));
  });
  await tap(point, 0.25);
  await page.evaluate(() => window.tapped.then(() => {}));
  expect(await submissions()).toBe(1);

  await tap(point, 1);
  await expect.poll(submissions).toBe(2);
});
