import { expect } from 'vitest';
import { TICKS_PER_SECOND } from '../../server/arena/protocol/arena-game.ts';
import { turnBetween } from '../../server/games/kit/geometry.ts';
import { PLAYER } from '../../server/games/lights-out/rules/tuning.ts';
import { browserTest, openPage, visitAs } from '../support/browser.ts';
import { plugInGamepad } from '../support/gamepad.ts';
import { watchMatches } from '../support/matches.ts';
import { openRoom } from '../support/rooms.ts';
import { SIZES } from '../support/sight.ts';
import { figure, stageCabin } from '../support/staged-cabin.ts';
import { touchScreenOf } from '../support/touch-screen.ts';

const PHONE = { viewport: SIZES.phone, hasTouch: true, isMobile: true };
const NO_NOTCH = { top: 0, right: 0, bottom: 0, left: 0 };
const SCREENS = [
  [SIZES.phone, { ...NO_NOTCH, top: 47, bottom: 34 }],
  [SIZES['phone on its side'], { top: 0, right: 47, bottom: 21, left: 47 }],
  [SIZES['small phone'], NO_NOTCH],
  [{ width: 568, height: 320 }, NO_NOTCH],
  // A laptop at 200% zoom.
  [{ width: 640, height: 400 }, NO_NOTCH],
];
const ME = '#arena [data-me]';
const HUD = `.touch__stick, .touch__button, .hud-button, .hud-clock, .hud-ammo, .hud-own .hearts,
  .hud-powers li, .hud-players li`;

const hearts = (...counts) => counts.map((count, seat) => ({ seat, hearts: count }));
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1;
const isWithin = (outer, { x, y, width, height }) =>
  Math.min(x - outer.x, y - outer.y) > -1 &&
  Math.min(outer.x + outer.width - x - width, outer.y + outer.height - y - height) > -1;

/** The boxes of whatever is displayed, each with a name for a failure to show. */
const boxesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) =>
    all
      .filter((element) => element.checkVisibility({ opacityProperty: true }))
      .map((element) => ({
        ...element.getBoundingClientRect().toJSON(),
        name: element.className || element.textContent.trim(),
      })),
  );

/** Resize observers run after the next frame's callbacks. */
const settle = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

async function turnTo(page, [viewport, insets]) {
  const devtools = await page.context().newCDPSession(page);
  await page.setViewportSize(viewport);
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
  await settle(page);
  return {
    x: insets.left,
    y: insets.top,
    width: viewport.width - insets.left - insets.right,
    height: viewport.height - insets.top - insets.bottom,
  };
}

/** A live match on a phone, which moves on only between looks at the page. */
async function phoneMatch(names) {
  const state = watchMatches();
  const { portal, path, people, start } = await openRoom(names);
  await people[0].submit(`${path}/settings`, { lives: 5, counselor: false });
  const page = await openPage(portal, PHONE);
  await start();
  for (const guest of people.slice(1)) await guest.socket(`${path}/socket`);
  await visitAs(page, people[0], path);
  portal.clock.advance(3000);
  const playUntil = (look) =>
    expect.poll(
      () => {
        portal.clock.advance(50);
        return look();
      },
      { interval: 50 },
    );
  await playUntil(() => page.locator('#arena').getAttribute('data-phase')).toBe('playing');
  return { page, playUntil, me: state().players[0] };
}

browserTest('the arena fills a phone, and nothing covers you wherever you stand', async () => {
  const { page, show } = await stageCabin(PHONE);
  for (const screen of SCREENS) {
    const safe = await turnTo(page, screen);
    expect(await page.locator('.arena-frame').boundingBox()).toEqual(safe);
    for (const [x, y] of [
      [20, 20],
      [1180, 20],
      [600, 280],
      [20, 780],
      [1180, 780],
    ]) {
      await show({ me: { x, y } });
      const [me] = await boxesOf(page, ME);
      expect(me.width).toBeGreaterThanOrEqual(32);
      expect(isWithin(safe, me)).toBe(true);
      expect((await boxesOf(page, HUD)).filter((part) => overlap(part, me))).toEqual([]);
    }
  }
});

browserTest('the fullest HUD and the touch controls fit, clear of any notch', async () => {
  const names = ['Sleepy Porcupine', 'Restless Firefly', 'WWWWWWWWWWWWWWWW', 'Drowsy Marmot'];
  const { page, playUntil, me } = await phoneMatch(names);
  Object.assign(me, { boostTicks: 600, nightVisionTicks: 900, bouncingPillow: true });
  await playUntil(() => page.locator('.hud-powers li:visible').count()).toBe(3);

  const faults = [];
  const tablet = [{ width: 1024, height: 768 }, NO_NOTCH];
  for (const screen of [...SCREENS, tablet]) {
    const safe = await turnTo(page, screen);
    const parts = await boxesOf(page, HUD);
    for (const [index, part] of parts.entries()) {
      const fault = (what) => faults.push(`${screen[0].width}: ${part.name} ${what}`);
      if (!isWithin(safe, part)) fault('is out of the safe area');
      if (/button/.test(part.name) && part.width < 44) fault('is too small for a thumb');
      for (const other of parts.slice(index + 1)) {
        if (overlap(part, other)) fault(`meets ${other.name}`);
      }
    }
  }
  expect(faults).toEqual([]);
});

browserTest('edge marks point to what is seen or heard off screen, and no more', async () => {
  const { page, show } = await stageCabin(PHONE);
  const me = { x: 300, y: 400 };
  async function marks() {
    const from = middleOf(await page.locator(ME).boundingBox());
    const clear = await page.locator('.arena-clear').boundingBox();
    return (await boxesOf(page, '.edge-mark')).map((mark) => {
      const { x, y } = middleOf(mark);
      expect(isWithin(clear, mark)).toBe(true);
      const degrees = Math.round((180 * Math.atan2(y - from.y, x - from.x)) / Math.PI);
      return `${mark.name.split('--')[1]} ${degrees}°`;
    });
  }

  await show({
    me,
    others: [figure(1, 400, 400), figure(2, 650, 750)],
    powerUps: [{ kind: 'extraHeart', x: 650, y: 50 }],
    counselor: { stage: 'warning', x: 0, y: 700, aim: 0 },
    flyingPillows: [
      { id: 1, x: 900, y: 400, heading: Math.PI },
      { id: 2, x: 900, y: 500, heading: 0 },
    ],
    events: [
      { kind: 'sprint', x: 1000, y: 200, own: false },
      { kind: 'thud', x: 350, y: 450, own: false },
      { kind: 'step', pan: 1, loudness: 0.25, own: false },
    ],
  });
  expect((await marks()).sort()).toEqual([
    'camper 45°',
    'counselor 135°',
    'pillow 0°',
    'power-up -45°',
    'sound -16°',
  ]);
  expect(await page.locator('.edge-mark--camper').getAttribute('data-seat')).toBe('2');

  await show({ me });
  expect(await marks()).toEqual([]);

  await turnTo(page, [SIZES.laptop, NO_NOTCH]);
  await show({ me, others: [figure(2, 1180, 780)], counselor: { x: 0, y: 400, aim: 0 } });
  expect(await marks()).toEqual([]);
});

browserTest('once out you watch the fight close up, and an onlooker has the cabin', async () => {
  const { page, show } = await stageCabin(PHONE);
  const screen = { x: 0, y: 0, ...SIZES.phone };
  const rivals = async (changes) => {
    await show(changes);
    const boxes = await boxesOf(page, '#arena [data-player]');
    return boxes.map((box) => isWithin(screen, box) && Math.round(box.width));
  };
  const out = { me: { x: 100, y: 100 }, seesAll: true, roster: hearts(0, 1, 1, 0) };
  const duel = [figure(1, 950, 600), figure(2, 1050, 700)];
  const apart = [figure(1, 20, 20), figure(2, 1180, 780)];

  await expect.poll(() => rivals({ ...out, others: duel })).toEqual([35, 35]);
  expect(await page.locator('.touch').isVisible()).toBe(false);
  await expect.poll(() => rivals({ ...out, others: apart })).toEqual([13, 13]);
  // A replay with the lights on has no `me`.
  await expect.poll(() => rivals({ ...out, me: null, others: duel })).toEqual([35, 35]);
  await expect.poll(() => rivals({ me: null, others: duel })).toEqual([13, 13]);
});

browserTest('the server gets the right aim from a thumb, a mouse and a gamepad', async () => {
  const { page, playUntil, me } = await phoneMatch(['Ada', 'Ben']);
  const aimsAt = (x, y) =>
    playUntil(() => Math.abs(turnBetween(me.aim, Math.atan2(y, x)))).toBeLessThan(0.03);
  const onScreen = async () => middleOf(await page.locator(ME).boundingBox());
  async function moveTo(x, y) {
    Object.assign(me, { x, y });
    const drawnX = (kid) => new DOMMatrix(kid.style.transform).e;
    await playUntil(() => page.locator(ME).evaluate(drawnX)).toBe(x);
  }
  await moveTo(800, 500);

  const fingers = await touchScreenOf(page);
  await fingers.put('right', { x: 300, y: 400 });
  await fingers.move('right', { x: 270, y: 440 });
  await aimsAt(-30, 40);
  await fingers.lift('right');

  await page.mouse.move(300, 200);
  await settle(page);
  const middle = await onScreen();
  await aimsAt(300 - middle.x, 200 - middle.y);
  // The cabin slides beneath a mouse that has not moved.
  await moveTo(1150, 750);
  const corner = await onScreen();
  expect(corner.x).toBeGreaterThan(middle.x + 100);
  await aimsAt(300 - corner.x, 200 - corner.y);

  await plugInGamepad(page);
  await page.evaluate(() => window.pad.axes.splice(2, 2, 0.8, 0.6));
  await aimsAt(0.8, 0.6);
});

browserTest('one thumb walks and sprints while the other lights up and throws', async () => {
  const { page, playUntil, me } = await phoneMatch(['Ada', 'Ben']);
  const fingers = await touchScreenOf(page);
  const button = async (name) => middleOf(await page.locator(`[data-name=${name}]`).boundingBox());
  Object.assign(me, { x: 60, y: 280 });
  const velocity = () => [me.vx, me.vy].map((px) => Math.round(px * TICKS_PER_SECOND) + 0);

  await fingers.put('left', { x: 80, y: 600 });
  await fingers.move('left', { x: 140, y: 600 });
  await playUntil(velocity).toEqual([PLAYER.walkPxPerSecond, 0]);
  await fingers.put('right', await button('Light'));
  await fingers.lift('right');
  await playUntil(() => me.light).toBe('on');
  expect(velocity()).toEqual([PLAYER.walkPxPerSecond, 0]);

  await fingers.move('left', { x: 80, y: 720 });
  await playUntil(velocity).toEqual([0, PLAYER.sprintPxPerSecond]);
  await fingers.put('right', await button('Throw'));
  await playUntil(() => me.tally.throws).toBeGreaterThan(0);
  await fingers.lift('right');
  await fingers.lift('left');
  await playUntil(velocity).toEqual([0, 0]);
});
