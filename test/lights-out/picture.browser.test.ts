import { expect } from 'vitest';
import { isLit } from '../../server/games/lights-out/rules/light.ts';
import { COUNSELOR } from '../../server/games/lights-out/rules/tuning.ts';
import { accessibilityFaults, browserTest } from '../support/browser.ts';
import { figure, stageCabin } from '../support/staged-cabin.ts';
import { PINECONE } from './rules/support.ts';

/** How long each effect that is playing on a selector lasts. */
const playingOn = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all
        .flatMap((element) => element.getAnimations())
        .map(({ effect }) => effect.getTiming().duration),
    );

browserTest(
  "the Counselor's beam is drawn on just the floor where the rules catch you",
  async () => {
    const { page, show } = await stageCabin();
    const floor = Array.from({ length: 29 * 19 }, (_, index) => ({
      x: 37 + 40 * (index % 29),
      y: 37 + 40 * Math.floor(index / 29),
    })).filter(({ x, y }) =>
      PINECONE.furniture.every(
        ({ left, top, width, height }) =>
          x < left || x > left + width || y < top || y > top + height,
      ),
    );

    for (const beam of [
      { x: 600, y: 1, aim: 1.4 },
      { x: 1, y: 400, aim: -0.95 },
      { x: 1199, y: 400, aim: 3.1 },
    ]) {
      await show({ counselor: { stage: 'sweeping', ...beam } });
      const covered = await page.locator('#arena').evaluate((arena, floor) => {
        const { x, y, width } = arena.getBoundingClientRect();
        const scale = width / 1200;
        return floor.map((spot) => {
          return !document
            .elementsFromPoint(x + spot.x * scale, y + spot.y * scale)
            .some((element) => element.matches('.searchlight__beam'));
        });
      }, floor);
      const shown = floor.filter((_, index) => !covered[index]);
      const hidden = floor.filter((_, index) => covered[index]);
      const isWellLit = ({ x, y }) =>
        [-5, 5].every((dx) =>
          [-5, 5].every((dy) => isLit(beam, { x: x + dx, y: y + dy }, 0, PINECONE, COUNSELOR)),
        );

      expect(shown.length).toBeGreaterThan(10);
      expect(shown.filter((spot) => !isLit(beam, spot, 5, PINECONE, COUNSELOR))).toEqual([]);
      expect(hidden.filter(isWellLit)).toEqual([]);
    }
  },
);

browserTest('a flashlight lines up with the room and stops at furniture and walls', async () => {
  const { page, show } = await stageCabin({ viewport: { width: 844, height: 390 } });
  const isInBeam = (x, y) =>
    page.locator('#arena').evaluate(
      (arena, spot) => {
        const { x, y, width } = arena.getBoundingClientRect();
        return document
          .elementsFromPoint(x + (spot.x * width) / 1200, y + (spot.y * width) / 1200)
          .some((element) => element.matches('.beam > .cabin'));
      },
      { x, y },
    );

  await show({ me: { x: 600, y: 300, aim: 1.5, light: 'on' } });
  expect([await isInBeam(600, 440), await isInBeam(600, 465)]).toEqual([true, false]);
  const room = await page.locator('.arena__room').boundingBox();
  const copy = await page.locator('.beam .cabin').boundingBox();
  for (const side of ['x', 'y', 'width', 'height']) expect(copy[side]).toBeCloseTo(room[side], 0);

  await show({ me: { x: 1100, y: 400, aim: 0, light: 'on' } });
  expect([await isInBeam(1208, 400), await isInBeam(1230, 400)]).toEqual([true, false]);
});

browserTest(
  'a knockout has its designed timings, and comfort modes take effect at once',
  async () => {
    const { page, show, setMode } = await stageCabin();
    const blow = { x: 400, y: 280, seat: 1 };
    const brawl = {
      others: [figure(2, 800, 500, { invincible: true })],
      events: [
        { kind: 'flash', gentle: false, durationMs: 100 },
        { kind: 'hit', ...blow },
        { kind: 'knockout', ...blow },
        { kind: 'step', own: false, pan: 0.5, loudness: 0.5 },
      ],
    };

    await show(brawl);
    expect(await playingOn(page, '#arena')).toEqual([200]);
    expect(await playingOn(page, '.burst')).toEqual([150]);
    expect(await playingOn(page, '.ripple')).toEqual([500, 500]);
    expect(await playingOn(page, '.fallen[data-seat="1"]')).toEqual([500]);
    expect(await playingOn(page, '.kid[data-seat="2"]')).toEqual([200]);
    expect(await playingOn(page, '.arena__room')).toHaveLength(1);

    await setMode('reduced-motion');
    await setMode('sound-visualisation');
    await show(brawl);
    expect(await playingOn(page, '#arena, .arena__room, .kid')).toEqual([]);
    expect(await playingOn(page, '.arena__outlines')).toHaveLength(1);
    expect(await page.locator('.kid[data-seat="2"][data-dark]').isVisible()).toBe(true);
    // Up and to the right, or down and to the right: ears cannot tell which.
    expect(await playingOn(page, '.ripple--murmur')).toHaveLength(2);
  },
);

browserTest('a camper wears one face at a time, and a snorer is told and shown', async () => {
  const { page, show } = await stageCabin();
  const drawn = (kid) =>
    page
      .locator(`${kid} [data-moods]:visible`)
      .evaluateAll((parts) => parts.map(({ dataset }) => dataset.moods));

  await show({
    me: { alertness: 'snoring' },
    others: [figure(1, 400, 280, { invincible: true })],
    events: [{ kind: 'snore', x: 120, y: 120, own: true }],
  });
  expect(await drawn('.kid[data-me]')).toEqual(['snoring']);
  expect(await drawn('.kid[data-seat="1"]')).toEqual(['hit']);
  expect(await playingOn(page, '.snore')).toHaveLength(1);
  expect(await page.locator('[data-notice]:visible').textContent()).toContain('hear you snore');
});

browserTest('the HUD says how things stand, and a jump back in time leaves no trace', async () => {
  const { page, show } = await stageCabin();
  const notice = () => page.locator('[data-notice]:visible').allTextContents();
  await show({ phase: 'countdown', cabin: 'lookout' });
  expect(await notice()).toEqual(['When thunder rolls, get away from the windows.']);
  const hearts = (...counts) => counts.map((count, seat) => ({ seat, hearts: count }));
  const wall = page.locator('.wall--log[data-side=left]');

  await show({});
  await show({ me: { nightVisionTicks: 400, bouncingPillow: true }, roster: hearts(4, 3, 3, 3) });
  expect(await page.locator('.hud-powers li:visible').allTextContents()).toEqual([
    'Night vision7 s',
    'Bouncing pillow',
  ]);
  expect(await accessibilityFaults(page)).toEqual([]);

  await show({ me: null });
  expect(await notice()).toEqual([expect.stringContaining('up to your team-mate')]);
  await show({ suddenDeath: true, seesAll: true, roster: hearts(0, 1, 1, 0) });
  expect(await notice()).toEqual([expect.stringContaining('You are out')]);
  expect(await wall.isVisible()).toBe(true);

  await show({});
  expect(await notice()).toEqual([]);
  expect(await wall.isVisible()).toBe(false);
  expect(await page.locator('.hud-powers li:visible').count()).toBe(0);
  expect(await page.locator('.hud-own .heart:visible').count()).toBe(3);
});
