import { expect } from 'vitest';
import { CABINS } from '../../server/games/lights-out/rules/cabins/index.ts';
import { surroundingsOf } from '../../server/games/lights-out/rules/surroundings.ts';
import { browserTest } from '../support/browser.ts';
import { figure, stageCabin } from '../support/staged-cabin.ts';

const inside = (cabin, shutDoors = CABINS[cabin].doors) => ({
  cabin,
  surroundings: surroundingsOf(CABINS[cabin], shutDoors),
});

const boxOf = ({ left, top, width, height }) => ({ left, top, width, height });

/** Where each element that has a picture is, in the arena's own pixels. */
const picturesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => {
    const arena = document.querySelector('#arena').getBoundingClientRect();
    const inArena = (px) => Math.round((px * 1200) / arena.width) + 0;
    const hasPicture = (element) =>
      [null, '::before'].some((part) => getComputedStyle(element, part).backgroundImage !== 'none');
    return all.filter(hasPicture).map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const [left, top] = [inArena(x - arena.x), inArena(y - arena.y)];
      return { left, top, width: inArena(width), height: inArena(height) };
    });
  });

const opacitiesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((it) => +getComputedStyle(it).opacity));

browserTest('every cabin is drawn just where its rules are, dark, lit and in a beam', async () => {
  const { page, show } = await stageCabin();
  const floors = new Set();

  for (const [id, { furniture, centrepiece, boards, shafts, doors }] of Object.entries(CABINS)) {
    await show({ ...inside(id), me: { light: 'on', aim: 0 } });
    const fixed = [...boards, ...shafts, ...furniture, centrepiece].map(boxOf);
    for (const copy of ['.arena__night', '.arena__room', '.beam']) {
      expect(await picturesOf(page, `${copy} .plan > *`), `${id} ${copy}`).toEqual(fixed);
    }
    expect(await picturesOf(page, '.strike:visible')).toEqual(shafts.map(boxOf));
    expect(await picturesOf(page, '.door:visible')).toEqual(doors.map(boxOf));
    const floor = page.locator('.arena__room .plan');
    floors.add(await floor.evaluate((plan) => getComputedStyle(plan).backgroundImage));
  }
  expect([...floors]).toEqual(Object.keys(CABINS).map((id) => expect.stringContaining(`/${id}/`)));

  const { centrepiece } = CABINS['mess-hall'];
  const { walls } = inside('mess-hall').surroundings;
  const surroundings = { walls, furniture: [centrepiece] };
  await show({ cabin: 'mess-hall', suddenDeath: true, surroundings });
  expect(await picturesOf(page, '.arena__night .piece, .door:visible')).toEqual([
    boxOf(centrepiece),
  ]);
});

browserTest('moonlight brings out what is near you, whoever else is about', async () => {
  const { page, show } = await stageCabin();
  const moonlight = () =>
    page
      .locator('.arena__night, .arena__near')
      .evaluateAll((all) => all.map(({ outerHTML }) => outerHTML));

  await show({ me: { x: 120, y: 120 } });
  expect(await opacitiesOf(page, '.arena__near .piece')).toEqual([1, 0, 0, 0, 0]);
  expect(Math.min(...(await opacitiesOf(page, '.glint')))).toBeGreaterThan(0.5);

  const me = { x: 600, y: 320 };
  await show({ me });
  expect(await opacitiesOf(page, '.arena__near .piece')).toEqual([0, 0, 0, 0, 1]);
  expect(await opacitiesOf(page, '.glint')).toEqual([0, 0]);

  const alone = await moonlight();
  await show({ me, others: [figure(1, 260, 120)], loosePillows: [{ x: 940, y: 120 }] });
  expect(await moonlight()).toEqual(alone);

  await show({ me: null });
  expect(await page.locator('.arena__near').isVisible()).toBe(false);
  expect(await opacitiesOf(page, '.arena__night')).toEqual([1]);
});

browserTest('boards creak, doors swing and lightning strikes, gently if asked', async () => {
  const { page, show, setMode } = await stageCabin();
  const brightnessIn = async (lightning) => {
    await show({ ...inside('lookout'), lightning, me: { x: 320, y: 100 } });
    return Math.max(...(await opacitiesOf(page, '.strike')));
  };
  const shakes = async () => {
    await show({ ...inside('lookout'), events: [{ kind: 'lightning' }] });
    return page.locator('#arena').evaluate((arena) => arena.getAnimations().length > 0);
  };

  await show({ ...inside('boathouse'), events: [{ kind: 'creak', own: false, x: 600, y: 200 }] });
  expect((await opacitiesOf(page, '.creak')).filter(Boolean)).toHaveLength(1);

  const [open, ...shut] = CABINS['mess-hall'].doors;
  await show(inside('mess-hall', shut));
  expect(await picturesOf(page, '.door[data-open]')).toEqual([boxOf(open)]);

  expect(await brightnessIn('calm')).toBe(0);
  expect(await brightnessIn('gathering')).toBe(0);
  const glowOf = (window) => +getComputedStyle(window, '::before').opacity;
  await expect.poll(() => page.locator('.glimmer').first().evaluate(glowOf)).toBeGreaterThan(0);
  expect(await page.locator('#arena [data-me][data-dark]').count()).toBe(1);
  const strike = await brightnessIn('striking');
  expect(await page.locator('#arena [data-me][data-dark]').count()).toBe(0);
  expect(await shakes()).toBe(true);

  await setMode('reduced-motion');
  const softStrike = await brightnessIn('striking');
  expect(softStrike).toBeGreaterThan(0);
  expect(softStrike).toBeLessThan(strike / 2);
  expect(await shakes()).toBe(false);
});
