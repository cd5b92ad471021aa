import { expect } from 'vitest';
import { compileHouse, generateHouse } from '../../server/games/hunt/rules/index.ts';
import { play } from '../../server/games/hunt/rules/solver/solver.ts';
import { accessibilityFaults, browserTest, openPage, visitAs } from '../support/browser.ts';
import { startHunt } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { outOfSight, SIZES } from '../support/sight.ts';
import { library } from './houses/showroom.ts';
import { huntInHouse } from './rules/support.ts';

/** Between commands, to stay under the limit on requests. */
const PAUSE_MS = 1000;

async function openHunt(fields, options) {
  const portal = await startPortal();
  const page = await openPage(portal, { reducedMotion: 'reduce', ...options });
  const hunt = await startHunt(portal, fields);
  const show = () => visitAs(page, hunt.visitor, hunt.path);
  return { ...hunt, portal, page, show };
}

/** The solver's commands for the first generated house in which it uses an item, with the view before each. */
function solvedHouse() {
  for (let seed = 1; ; seed++) {
    const setup = { seed, difficulty: 'normal' };
    const content = compileHouse(generateHouse(library, setup));
    const hunt = huntInHouse(content, setup);
    const turns = [];
    for (const command of play(content, hunt.view)) {
      const view = structuredClone(hunt.view());
      const lock = view.room.things
        .map(({ id }) => content.containers.get(id))
        .find((thing) => thing?.lock?.verbs && !hunt.run.unlocked.includes(thing.id));
      hunt.type(command);
      hunt.wait(PAUSE_MS / 1000);
      const used = lock && hunt.run.unlocked.includes(lock.id) && content.items.get(lock.lock.key);
      turns.push({ command, view, used });
    }
    if (turns.some(({ used }) => used)) return { seed, turns };
  }
}

browserTest('a change is drawn over the room, and leaves the rest of it showing', async () => {
  const { page, show, type } = await openHunt();
  await type('open mailbox');
  await show();
  const [room, change] = await page.locator('#picture img').evaluateAll((images) =>
    images.map((image) => {
      const context = new OffscreenCanvas(480, 240).getContext('2d');
      context.drawImage(image, 0, 0, 480, 240);
      const opacityAt = (x, y) => context.getImageData(x, y, 1, 1).data[3];
      return { mailbox: opacityAt(196, 166), moon: opacityAt(300, 50) };
    }),
  );
  expect(room).toEqual({ mailbox: 255, moon: 255 });
  expect(change).toEqual({ mailbox: 255, moon: 0 });
});

browserTest('on a phone, an item is used and the house escaped by tapping', async () => {
  const { seed, turns } = solvedHouse();
  const { portal, page, show, type } = await openHunt(
    { house: 'random', seed: String(seed) },
    { viewport: SIZES['small phone'], hasTouch: true },
  );
  await page.clock.install();
  // Playwright's clock stamps an event when its time is first read, so read it as it happens.
  await page.addInitScript(() => addEventListener('click', (event) => event.timeStamp, true));
  async function tap(name) {
    const last = await page.locator('.reply').last().getAttribute('data-number');
    await page.locator('#dock').getByRole('button', { name, exact: true }).tap();
    await page.locator(`[data-number="${Number(last) + 1}"]`).waitFor({ state: 'attached' });
    portal.clock.advance(PAUSE_MS);
    // Duck appears where Run for it was, and an instant tap there would be ignored as a double tap.
    await page.clock.fastForward(PAUSE_MS);
  }

  for (const { command, used } of turns.filter(({ view }) => !view.isEscaping)) {
    if (!used) {
      await type(command);
      portal.clock.advance(PAUSE_MS);
      continue;
    }
    await show();
    await page.locator('.verb', { hasText: 'Use' }).tap();
    await tap(`use ${used.name}`);
    expect(await page.locator(`[data-item="${used.id}"]`).count()).toBe(0);
  }

  await show();
  await page.locator('#status[data-escaping]').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  for (const { command, view } of turns.filter(({ view }) => view.isEscaping)) {
    const buttons = view.choices.map((choice) => `#choices [value="${choice.command}"]`);
    expect(await outOfSight(page, buttons)).toEqual([]);
    await tap(view.choices.find((choice) => choice.command === command).label);
  }
  await page.getByRole('link', { name: 'See your score' }).tap();
  await expect.poll(() => outOfSight(page, ['.ending__score tfoot'])).toEqual([]);
  expect(await outOfSight(page, ['#score'])).toEqual([]);
  expect(await page.locator('#status[data-escaping]').count()).toBe(0);
});

/** Runs in the page. axe-core cannot judge text on a gradient, so this compares the tokens. */
function faintPairs() {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  function luminance(token) {
    context.fillStyle = getComputedStyle(document.body).getPropertyValue(`--${token}`);
    context.fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...context.getImageData(0, 0, 1, 1).data]
      .map((byte) => byte / 255)
      .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  }
  const groundsOf = {
    'paper-ink faded-ink red-ink event-ink': 'card paper paper-lit paper-edge',
    'ink ink-soft accent danger': 'night surface surface-raised alarm',
    'on-accent': 'accent',
  };
  return Object.entries(groundsOf).flatMap(([inks, grounds]) =>
    inks.split(' ').flatMap((ink) =>
      grounds
        .split(' ')
        .filter((ground) => Math.abs(Math.log(luminance(ink) / luminance(ground))) < Math.log(4.5))
        .map((ground) => `${ink} on ${ground}`),
    ),
  );
}

browserTest('in every palette, each ink has WCAG AA contrast with its grounds', async () => {
  const { page, show } = await openHunt();
  await show();
  const nights = new Set();
  for (const palette of ['unknown', 'christmas', 'easter', 'sepia']) {
    await page
      .locator('#hunt')
      .evaluate((hunt, name) => hunt.setAttribute('data-palette', name), palette);
    expect.soft(await page.evaluate(faintPairs), palette).toEqual([]);
    nights.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
  }
  expect(nights.size).toBe(4);
});
