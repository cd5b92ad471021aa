import { expect } from 'vitest';
import { TILE } from '../../server/games/phack-man/rules/maze/grid.ts';
import {
  CUES,
  LINE_EVENTS,
  LOCAL_EVENTS,
} from '../../server/games/phack-man/rules/model/events.ts';
import { addHazard } from '../../server/games/phack-man/rules/systems/hazard-setup.ts';
import { addAlien } from '../../server/games/phack-man/rules/systems/spawning.ts';
import { ALIEN_KINDS } from '../../server/games/phack-man/rules/tables/aliens.ts';
import { DECKS } from '../../server/games/phack-man/rules/tables/decks.ts';
import { DRONES, GADGET_KINDS } from '../../server/games/phack-man/rules/tables/gadgets.ts';
import { browserTest } from '../support/browser.ts';
import { stageBay } from '../support/staged-bay.ts';
import { besiege, carry, fortress } from './rules/siege.ts';
import { emptyFloor, MIDDLE } from './rules/support.ts';

/** The coats of paint that are filled in at the middle of a tile. */
const shapesAt = (page, x, y) =>
  page.locator('.bay-chunk:not([hidden])').evaluateAll(
    (chunks, [x, y]) => {
      const paths = chunks.flatMap((chunk) => [...chunk.querySelectorAll('[data-shape]')]);
      const filled = paths.filter((path) => path.isPointInFill(new DOMPoint(x, y)));
      return [...new Set(filled.map((path) => path.dataset.shape))];
    },
    [x + 0.5, y + 0.5],
  );

browserTest('a floor 8 horde against a full defence takes under 1,500 elements', async () => {
  const { page, show } = await stageBay();
  const run = besiege(fortress());
  expect(run.floor.gadgets.length).toBeGreaterThan(40);
  const { aliens, nests } = run.floor;
  // More than he could ever see at once: the whole brood, in the open.
  const brood = aliens.map((alien) => ({ ...alien, pose: 'chasing', health: 0.5 }));
  expect(brood).toHaveLength(6 * nests.filter(({ kind }) => kind === 'spawner').length);
  await show(run.state, { aliens: brood });
  for (const state of carry(run, 600)) if (state.tick % 40 === 0) await show(state);

  // Sprites are hidden and never removed, so the count at the end is the peak.
  expect(await page.locator('.bay-alien').count()).toBeGreaterThan(40);
  expect(await page.locator('*').count()).toBeLessThan(1500);
});

browserTest('each deck brings its own paints, and shows its hazard', async () => {
  const { page, show } = await stageBay();
  for (const { id, floors, hazard } of DECKS) {
    const run = emptyFloor({ floor: floors[0] });
    addHazard(run.state, { kind: hazard, x: 35, y: 32, facing: 'right' });
    await show(run.ticks(1).state);
    const walls = page.locator('.bay-chunk__walls').first();
    expect(await walls.evaluate((path) => getComputedStyle(path).fill)).toContain(`#${id}-wall`);
    expect(await page.locator(`pattern[id^="${id}-"]`).count()).toBe(4);
    expect(await page.locator('.bay-plate:visible').getAttribute('data-kind')).toBe(hazard);
  }
});

browserTest('a wave enters over a few frames, but an alien at his side shows at once', async () => {
  const { page, show } = await stageBay();
  const run = emptyFloor().ticks(1);
  await show(run.state);
  for (let index = 0; index < 12; index++) addAlien(run.state, 'walker', MIDDLE);
  const aliens = run.floor.aliens.map((alien, index) => ({
    ...alien,
    x: MIDDLE.x + (index < 11 ? 6 : 1),
    pose: 'chasing',
    health: 1,
  }));
  const shown = () => page.locator('.bay-alien:not([hidden])').count();

  // Three frames, of which only the last takes any time.
  await show(run.state, { aliens, settleMs: 0, atMs: 16 });
  expect(await shown()).toBe(3);
  await page.evaluate(() => window.drawAfter(100));
  expect(await shown()).toBe(12);
});

browserTest('a turret that keeps firing uses one sprite, which goes when it stops', async () => {
  const { page, show } = await stageBay();
  await show(emptyFloor().ticks(1).state, { events: [] });
  const streaks = () => page.locator('.bay-streak:not([hidden])').count();
  await page.evaluate((at) => {
    for (let id = 1; id <= 5; id++) {
      window.scene.show({ id, kind: 'zap', ...at, to: { x: at.x + id, y: at.y } });
      window.drawAfter(210);
    }
  }, MIDDLE);
  expect(await streaks()).toBe(1);
  const { width } = await page.locator('.bay-streak:not([hidden])').boundingBox();
  expect(width).toBeCloseTo(5 * 38, 0);
  await page.evaluate(() => window.drawAfter(1000));
  expect(await streaks()).toBe(0);
});

browserTest('the minimap fills exactly the tiles that he knows', async () => {
  const { page, show } = await stageBay();
  const run = fortress();
  await show(run.state);
  const { tiles, width } = run.floor.chart;
  for (const name of ['wall', 'powered']) {
    const filled = await page
      .locator(`.minimap [data-shape^="${name}"]`)
      .evaluate(
        (path, [count, width]) =>
          Array.from({ length: count }, (_, index) =>
            path.isPointInFill(
              new DOMPoint((index % width) + 0.5, Math.floor(index / width) + 0.5),
            ),
          ),
        [tiles.length, width],
      );
    expect(filled).toEqual([...tiles].map((tile) => tile === TILE[name]));
  }
});

browserTest('the minimap marks a hazard', async () => {
  const { page, show } = await stageBay();
  const hazards = [{ id: 1, kind: DECKS[0].hazard, ...MIDDLE, facing: 'up', stage: 'ready' }];
  await show(emptyFloor().ticks(1).state, { hazards });
  const marks = await page.locator('.minimap [data-shape="hazards"]').getAttribute('d');
  expect(marks).toContain(`M${MIDDLE.x} ${MIDDLE.y}`);
});

browserTest('the deck follows the chart, and the camera and pointer follow him', async () => {
  const { page, show } = await stageBay();
  const run = emptyFloor().ticks(1);
  run.lay(TILE.infected, { x: 35, y: 32 }, { x: 38, y: 32 }).lay(TILE.powered, { x: 32, y: 29 });
  await show(run.state);
  expect(await shapesAt(page, 36, 32)).toEqual(['slime']);
  expect(await shapesAt(page, 32, 29)).toEqual(['powered']);
  expect(await shapesAt(page, 33, 33)).toEqual(['walls']);
  expect(await shapesAt(page, 44, 32)).toEqual(['fog']);

  await show(run.lay(TILE.normal, { x: 36, y: 32 }).place(38, 32).ticks(1).state, {
    phase: 'menu',
  });
  expect(await shapesAt(page, 35, 32)).toEqual([]);
  expect(await shapesAt(page, 44, 32)).toEqual([]);
  expect(await page.locator('#arena').getAttribute('data-phase')).toBe('paused');

  for (const [width, height, across, down] of [
    [1280, 800, 34, 21],
    [390, 844, 16, 35],
    [844, 390, 35, 16],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await show(run.state, { events: [] });
    const me = await page.locator('#arena [data-me]').boundingBox();
    expect(me.x + me.width / 2).toBeCloseTo(width / 2, 0);
    expect(me.y + me.height / 2).toBeCloseTo(height / 2, 0);
    const corner = await page.evaluate(() => window.scene.toArena(0, 0));
    expect([38 - corner.x, 32 - corner.y].map((half) => Math.round(2 * half))).toEqual([
      across,
      down,
    ]);
  }
});

browserTest('Industry is painted on each chunk that it touches, until it is taken', async () => {
  const { page, show } = await stageBay();
  const run = emptyFloor().ticks(1);
  const painted = () => page.locator('.bay-chunk:not([hidden]) .bay-industry[d^="M"]').count();
  await show(run.state, { nodes: [{ id: 1, kind: 'industry', x: 40, y: 32 }] });
  expect(await painted()).toBe(4);
  await show(run.state, { nodes: [] });
  expect(await painted()).toBe(0);
});

browserTest('a change to the floor shows at once, and one on its heels soon after', async () => {
  const { page, show } = await stageBay();
  const run = emptyFloor().ticks(1);
  await show(run.state);
  await show(run.lay(TILE.infected, { x: 35, y: 32 }).state, { settleMs: 0, atMs: 0 });
  expect(await shapesAt(page, 35, 32)).toEqual(['slime']);

  await show(run.lay(TILE.powered, { x: 35, y: 32 }).state, { settleMs: 0, atMs: 100 });
  expect(await shapesAt(page, 35, 32)).toEqual(['slime']);
  await page.evaluate(() => window.drawAfter(101));
  expect(await shapesAt(page, 35, 32)).toEqual(['powered']);
});

browserTest('everything has a picture, and reduced motion leaves only fades', async () => {
  const { page, show, setMode } = await stageBay();
  const run = emptyFloor().ticks(1);
  for (const kind of ALIEN_KINDS) addAlien(run.state, kind, MIDDLE);
  const cast = {
    gadgets: GADGET_KINDS.map((kind, id) => ({ id, kind, ...MIDDLE, facing: 'up', health: 60 })),
    drones: Object.keys(DRONES).map((kind) => ({ kind, barriers: 1 })),
    nests: ['spawner', 'pod', 'thorn'].map((kind, id) => ({ id, kind, ...MIDDLE, health: 1 })),
    events: [],
  };
  await show(run.state, cast);
  const blank = await page
    .locator('#arena :is([data-art], .bay-alien use)')
    .evaluateAll((all) =>
      all
        .filter((art) =>
          art.getBBox ? !art.getBBox().width : getComputedStyle(art).backgroundImage === 'none',
        )
        .map((art) => art.outerHTML),
    );
  expect(blank).toEqual([]);
  expect(await page.locator('.bay-alien').count()).toBe(ALIEN_KINDS.length);

  /** For each kind of event, whether it shows anything, and whether that moves. */
  const answers = () =>
    page.evaluate(
      ([kinds, at]) =>
        kinds.map((kind) => {
          for (const earlier of document.getAnimations()) earlier.cancel();
          window.drawAfter(5000);
          const flying = () =>
            [...document.querySelectorAll('.bay__effects > *, .bay-splat')]
              .filter((sprite) => !sprite.hidden)
              .map((sprite) => sprite.style.transform);
          if (flying().length > 0) throw new Error(`An effect outlasted its time, before ${kind}`);
          window.scene.show({ id: 1, kind, ...at, to: { x: at.x + 4, y: at.y } });
          const launched = flying();
          window.drawAfter(100);
          const started = document.getAnimations().filter((one) => one.constructor === Animation);
          const poses = ({ effect }) =>
            new Set(effect.getKeyframes().map((frame) => frame.transform ?? frame.translate));
          return {
            kind,
            seen: launched.length + started.length > 0,
            moves: `${flying()}` !== `${launched}` || started.some((one) => poses(one).size > 1),
          };
        }),
      [[...CUES, ...LOCAL_EVENTS, ...LINE_EVENTS], MIDDLE],
    );
  const lively = await answers();
  expect(lively.filter(({ seen }) => !seen)).toEqual([]);
  expect(lively.find(({ kind }) => kind === 'kill').moves).toBe(true);

  await setMode('reduced-motion');
  run.janitor.carrying = true;
  await show(run.state, cast);
  expect(
    await page.evaluate(() => document.getAnimations().filter((one) => one.animationName).length),
  ).toBe(0);
  expect((await answers()).filter(({ seen, moves }) => !seen || moves)).toEqual([]);
});
