import { expect } from 'vitest';
import { perksOffered } from '../../server/games/phack-man/rules/systems/perks.ts';
import { PERKS } from '../../server/games/phack-man/rules/tables/perks.ts';
import { accessibilityFaults, browserTest, openPage, visitAs } from '../support/browser.ts';
import { plugInGamepad } from '../support/gamepad.ts';
import { beginRun } from '../support/janitor.ts';
import { startPortal } from '../support/portal.ts';
import { outOfSight } from '../support/sight.ts';
import { betweenFloors, endedBy, inGadgetMenu } from '../support/staged-screens.ts';
import { besiege, fortress } from './rules/siege.ts';
import { Run } from './rules/support.ts';

async function openRun(stage, options) {
  const portal = await startPortal();
  const visitor = portal.visitor();
  const run = (await beginRun(portal, visitor)).stage(stage);
  const page = await openPage(portal, options);
  await visitAs(page, visitor, run.path);

  const until = (look) =>
    expect.poll(() => {
      portal.clock.advance(40);
      return look();
    });
  /** The screen that is ready for the player, once the arena has heard from the server. */
  const screen = () =>
    page.evaluate(() => {
      const panel = document.querySelector('.panel');
      const isBusy = document.querySelector('.htmx-request') || panel?.getAnimations().length;
      if (isBusy || !document.querySelector('#floor').textContent) return 'waiting';
      return panel?.parentElement.dataset.screen ?? 'none';
    });
  const focused = () => page.evaluate(() => document.querySelector(':focus')?.textContent ?? '');
  return { page, run, until, screen, focused };
}

browserTest('the game’s keys work every screen, and each satisfies axe-core', async () => {
  const { page, run, until, screen, focused } = await openRun(betweenFloors(40));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const arriveAt = async (name, focus) => {
    await until(screen).toBe(name);
    await expect.poll(focused).toContain(focus);
    expect(await accessibilityFaults(page)).toEqual([]);
  };
  const upgrades = () => run.stored().upgrades;

  const [first, second] = perksOffered(run.stored());
  await arriveAt('between', PERKS[first].name);
  await press('ArrowRight', 'KeyC');
  await until(() => run.stored().perks).toEqual([second]);
  await until(screen).toBe('between');
  await press('ArrowDown', 'KeyC');
  await page.locator('.offer__undo').waitFor();
  await arriveAt('between', 'Hit Harder');
  await press('ArrowRight', 'Enter');
  await until(() => page.locator('.offer__undo').count()).toBe(0);
  expect(upgrades()).toEqual({});
  await until(focused).toContain('Hit Harder');

  // The answer to the first click is back before the second, and leaves the fold open.
  await page.getByText('Upgrades for everything else').click();
  await page.locator('#offer-laserPower').scrollIntoViewIfNeeded();
  const below = await page.locator('#offer-inhibitorPlaced').boundingBox();
  await page.locator('#offer-laserPower .choice').click();
  await page.locator('#undo-laserPower').waitFor();
  expect(await page.locator('#offer-inhibitorPlaced').boundingBox()).toEqual(below);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await until(screen).toBe('between');
  await page.locator(`#perk-${first}`).focus();
  await press('ArrowUp', 'KeyC');
  await until(screen).toBe('none');
  expect(upgrades()).toEqual({ laserPower: 1 });
  await until(focused).toBe('Phack Man');

  await press('KeyV');
  await arriveAt('menu', 'Fixed Turret');
  await press('ArrowRight', 'KeyC');
  await until(() => run.stored().crew[0].activeGadget).toBe('omniTurret');
  await until(screen).toBe('menu');
  await press('Space');
  await until(screen).toBe('none');

  await press('Escape');
  await arriveAt('pause', 'Resume');
  await press('ArrowDown', 'KeyC');
  await page.locator('dialog').waitFor();
  await press('Escape');
  await page.locator('dialog').waitFor({ state: 'hidden' });
  await press('ArrowDown', 'KeyC', 'ArrowDown', 'KeyC');
  await arriveAt('results', 'Play again');
  await press('KeyC');
  await page.waitForURL(({ pathname }) => pathname !== run.path);
});

browserTest('on a small phone, a finger or a gamepad shops and is told why not', async () => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
  const { page, run, until, screen, focused } = await openRun(inGadgetMenu(30), phone);
  await until(screen).toBe('menu');
  expect(await page.locator('.screen').evaluate(({ scrollWidth }) => scrollWidth)).toBe(360);
  await page.locator('#drone-pulseDrone').tap();
  await until(() => page.locator('#drone-pulseDrone').innerText()).toContain('1 following');
  await page.locator('#drone-barrierDrone').tap({ force: true });
  await until(() => page.getByRole('alert').innerText()).toContain('you have 5');

  const { tap } = await plugInGamepad(page);
  await until(() => tap('Up').then(focused)).toContain('7 more');
  await until(() => tap('Y').then(() => page.locator('#menu-more[open]').count())).toBe(1);
  await until(() => tap('Down').then(focused)).toContain('Remote Bomb');
  await until(() => tap('Y').then(() => run.stored().crew[0].activeGadget)).toBe('remoteBomb');
  await until(screen).toBe('menu');
  await tap('X');
  await until(screen).toBe('none');
});

browserTest('at 200% zoom, the gadget menu opens on its gadgets', async () => {
  const zoomed = { viewport: { width: 640, height: 400 } };
  const { page, until, screen } = await openRun(inGadgetMenu(), zoomed);
  await until(screen).toBe('menu');
  expect(await outOfSight(page, ['[data-first-focus]', '.chart svg'])).toEqual([]);
});

browserTest('on a small phone, a finger or a gamepad chooses a perk', async () => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
  const { page, run, until, screen, focused } = await openRun(betweenFloors(), phone);
  const [, second, third] = perksOffered(run.stored());
  await until(screen).toBe('between');
  expect(await page.locator('.screen').evaluate(({ scrollWidth }) => scrollWidth)).toBe(360);
  await page.locator(`#perk-${second}`).tap();
  await until(() => run.stored().perks).toEqual([second]);
  await until(screen).toBe('between');
  expect(await accessibilityFaults(page)).toEqual([]);

  const { tap } = await plugInGamepad(page);
  await until(() => tap('Down').then(focused)).toContain(PERKS[third].name);
  await until(() => tap('A').then(() => run.stored().perks)).toEqual([third]);
});

browserTest(
  'a carry survives a reload, Back and a lost network, and satisfies axe-core',
  async () => {
    const inCarry = (state) => Object.assign(state, besiege(fortress()).state, { phase: 'paused' });
    const { page, until, screen, focused } = await openRun(inCarry);
    const { keyboard } = page;
    const resume = async () => {
      await until(screen).toBe('pause');
      await until(focused).toBe('Resume');
      await keyboard.press('Enter');
      await until(screen).toBe('none');
      await until(() => page.locator('.hud-gadget').innerText()).toContain('Fixed Turret');
    };

    await resume();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.reload();
    await resume();
    await page.goto('/phack-man');
    await page.goBack();
    await resume();

    await page.context().setOffline(true);
    await until(() => page.locator('.hud-messages').innerText()).toContain('You are offline');
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.context().setOffline(false);
    await resume();
  },
);

browserTest('a boss fight and a victory satisfy axe-core on a small phone', async () => {
  const phone = { viewport: { width: 360, height: 740 }, reducedMotion: 'reduce' };
  const facingQueen = (state) => {
    const fight = new Run({ floor: 8 }).until(({ phase }) => phase === 'playing');
    const { x, y } = fight.floor.route.at(-6);
    fight.place(x, y).janitor.invulnerableUntil = Number.MAX_SAFE_INTEGER;
    Object.assign(state, fight.seconds(1).state, { phase: 'paused' });
  };
  const fight = await openRun(facingQueen, phone);
  await fight.until(fight.screen).toBe('pause');
  await fight.page.getByRole('button', { name: 'Resume' }).click();
  await fight.until(fight.screen).toBe('none');
  await fight.until(() => fight.page.locator('.hud-gauge--boss').isVisible()).toBe(true);
  expect(await accessibilityFaults(fight.page)).toEqual([]);

  const { page } = await openRun(endedBy('victory'), phone);
  await page.locator('[data-ending=victory]').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
});

browserTest('without JavaScript, the arena says that it needs it', async () => {
  const { page } = await openRun(inGadgetMenu(), { javaScriptEnabled: false });
  const notice = page.getByRole('paragraph').filter({ hasText: 'Phack Man needs JavaScript' });
  expect(await notice.isVisible()).toBe(true);
  expect(await page.locator('.screen:visible, .hud-plate:visible').count()).toBe(0);
});
