import { expect } from 'vitest';
import { accessibilityFaults, browserTest, openPage } from '../support/browser.ts';
import { enterArena } from '../support/fighter.ts';
import { plugInGamepad } from '../support/gamepad.ts';
import { startPortal } from '../support/portal.ts';
import { outOfSight, SIZES } from '../support/sight.ts';
import { STORED_TAPE } from './rules/stored-replay.ts';

browserTest('a replay plays, pauses, scrubs and changes eyes', async () => {
  const portal = await startPortal();
  const ada = portal.visitor();
  const { location: room } = await ada.post('/lights-out/quick');
  await enterArena(ada, room);
  portal.clock.advance(3100);
  await ada.post(`${room}/quit`);
  portal.clock.advance(50);
  const link = (await ada.get('/me')).$('#recent a').attr('href');
  await ada.get(link);
  portal.query('UPDATE replays SET tape = ?', STORED_TAPE);

  const page = await openPage(portal);
  const time = () => page.textContent('#replay-time');
  const shown = (selector) => page.locator(`#arena ${selector}:visible`).count();
  await page.goto(link);
  await page.waitForFunction(() => document.querySelector('#replay-bar').valueAsNumber > 500);
  await page.keyboard.press('Space');
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  expect(await page.locator('.replay-marks .replay-mark--hit').count()).toBe(18);

  await page.getByRole('slider').press('Home');
  await page.keyboard.press('ArrowRight');
  await expect.poll(time).toBe('0:05 / 1:26');
  expect(await shown('[data-player]')).toBe(4);
  await page.check('[name=eyes][value="0"]');
  await expect.poll(() => shown('[data-me]')).toBe(1);
  expect(await shown('[data-player]')).toBeLessThan(3);

  await page.getByRole('slider').click();
  await expect.poll(time).toBe('0:43 / 1:26');
  expect(await accessibilityFaults(page)).toEqual([]);

  for (const size of [SIZES['phone on its side'], { width: 640, height: 400 }, SIZES.phone]) {
    await page.setViewportSize(size);
    const controls = ['#replay-bar', '#replay-play', '#replay-speed', '.replay-eyes'];
    expect(await outOfSight(page, controls), `${size.width} px`).toEqual([]);
  }
  await page.setViewportSize(SIZES.laptop);

  await page.getByRole('slider').fill('85000');
  for (const seat of [0, 1, 2, 3]) {
    await page.check(`[name=eyes][value="${seat}"]`);
    await page.locator(`#arena [data-me][data-seat="${seat}"]`).waitFor();
    expect(await page.getByText('You are out.').isVisible()).toBe(false);
  }
  await page.getByLabel('Speed').selectOption('4');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.waitForSelector('#arena[data-phase=over]');

  await page.getByRole('link', { name: 'Curfew Arcade' }).first().focus();
  // A held stick would repeat, and could carry the focus past the deck between two looks.
  const pad = await plugInGamepad(page);
  const onDeck = () => page.locator('.replay-deck :focus').count();
  for (let taps = 0; taps < 5 && (await onDeck()) === 0; taps++) await pad.tap('Down');
  expect(await onDeck()).toBe(1);

  portal.query("UPDATE replays SET tape = x'00'");
  const latecomer = await openPage(portal);
  await latecomer.goto(link);
  await latecomer.getByText('The replay did not load').waitFor();
});
