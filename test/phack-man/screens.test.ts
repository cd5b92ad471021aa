import { expect, test } from 'vitest';
import { lift, passGate } from '../../server/games/phack-man/rules/systems/crucible.ts';
import { ALIENS, COLOURS, NESTS } from '../../server/games/phack-man/rules/tables/aliens.ts';
import { DEVICES } from '../../server/games/phack-man/rules/tables/gadgets.ts';
import { GUNS } from '../../server/games/phack-man/rules/tables/guns.ts';
import { priceOf, UPGRADE_IDS } from '../../server/games/phack-man/rules/tables/upgrades.ts';
import { outlinesIn, outlinesOf } from '../support/drawings.ts';
import { beginRun } from '../support/janitor.ts';
import { startPortal } from '../support/portal.ts';
import { betweenFloors, endedBy, inGadgetMenu } from '../support/staged-screens.ts';
import { HTMX } from '../support/visitor.ts';

async function openRun(change = () => {}, fields = {}, action = undefined) {
  const portal = await startPortal();
  const visitor = portal.visitor();
  const run = (await beginRun(portal, visitor, fields, action)).stage(change);
  const press = (path, form) => visitor.post(`${run.path}/${path}`, form, HTMX);
  return { portal, visitor, run, press };
}

const screenOf = ({ $ }) => $('[data-screen]').attr('data-screen');
const wordsOf = (elements) => elements.text().replace(/\s+/g, ' ').trim();

test('the guide draws everything in the rules’ tables, with their figures', async () => {
  const { $ } = await (await startPortal()).visitor().get('/phack-man');
  for (const id of Object.keys({ ...ALIENS, ...NESTS, ...COLOURS, ...DEVICES, ...GUNS })) {
    expect($(`[data-entry="${id}"] svg`), id).toHaveLength(1);
  }
  expect(wordsOf($('[data-entry="speedy"]'))).toContain(`Health ${ALIENS.speedy.health}`);
  expect(wordsOf($('[data-entry="laser"]'))).toContain(`${DEVICES.laser.price} industry`);
  expect($('main').text()).not.toMatch(/undefined|NaN|floor 0/);
});

test('a screen stops time, shows again on a reload, and goes on resuming', async () => {
  const { visitor, run, press } = await openRun();
  const janitor = await run.connect();
  await janitor.play(200);
  for (const screen of ['pause', 'menu']) {
    expect(screenOf(await press(screen))).toBe(screen);
    const { tick } = run.stored();
    await janitor.play(30);
    expect(screenOf(await visitor.get(run.path))).toBe(screen);
    expect(screenOf(await visitor.get(`${run.path}/screen`, HTMX))).toBe(screen);
    expect(screenOf(await press('resume'))).toBeUndefined();
    expect(run.stored()).toMatchObject({ phase: 'playing', tick });
  }
});

test('a run with no socket stays paused, and its screen says so', async () => {
  const { press } = await openRun(inGadgetMenu());
  expect(screenOf(await press('resume'))).toBe('pause');
});

test('a plain post leads back to the run, which nobody else can work', async () => {
  const { portal, visitor, run } = await openRun();
  expect((await visitor.post(`${run.path}/pause`)).location).toBe(run.path);
  const stranger = portal.visitor();
  expect((await stranger.post(`${run.path}/give-up`)).status).toBe(404);
  expect((await stranger.get(`${run.path}/screen`)).status).toBe(404);
  expect(run.stored().phase).toBe('paused');
});

test('the gadget menu chooses a gadget, however its name is typed', async () => {
  const { run, press } = await openRun(inGadgetMenu());
  const { $ } = await press('gadget', { gadget: ' SNAILdevice ' });
  expect($('[aria-pressed="true"]').attr('value')).toBe('snailDevice');
  expect(run.stored().crew[0].activeGadget).toBe('snailDevice');
});

test('the map shows the gate only once it has been found', async () => {
  const { run, press } = await openRun(inGadgetMenu());
  const marks = async () => (await press('menu')).$('.chart image[href*="/gate-"]');
  expect(await marks()).toHaveLength(0);
  run.stage(({ floor }) => Object.assign(floor.gate, { found: true }));
  expect(await marks()).toHaveLength(1);
});

test('the menu leads with three gadgets, and has the rest on request', async () => {
  const { press } = await openRun(inGadgetMenu());
  const { $ } = await press('menu');
  const shown = [...$('#menu-gadgets > button')].map((button) => $(button).attr('value'));
  expect(shown).toEqual(['fixedTurret', 'omniTurret', 'spreadMine']);
  expect($('#menu-more:not([open]) button')).toHaveLength(7);

  const after = await press('gadget', { gadget: 'laser' });
  expect(after.$('#menu-more[open] [aria-pressed="true"]').attr('value')).toBe('laser');
});

test('during the carry the menu offers only consumables, at what they now cost', async () => {
  const { visitor, press } = await openRun((state) => {
    lift(state, state.crew[0]);
    inGadgetMenu()(state);
  });
  const { $ } = await press('menu');
  const offers = [...$('#menu-gadgets button')].map((button) => [
    $(button).attr('value'),
    Number.parseInt($(button).find('.price').text(), 10),
  ]);
  expect(Object.fromEntries(offers)).toEqual({
    spreadBomb: 20,
    spreadMine: 16,
    electricField: 32,
    remoteBomb: 32,
  });
  expect($('[data-first-focus]')).toHaveLength(1);
  const guide = (await visitor.get('/phack-man')).$('details:has([data-entry="electricField"])');
  expect(wordsOf(guide)).toContain('at 4 times the price');
});

test('the map draws a destroyed spawner as its stump', async () => {
  const { press } = await openRun((state) => {
    inGadgetMenu()(state);
    state.floor.chart.tiles = [...state.floor.terrain.tiles];
    state.floor.nests[0].health = 0;
  });
  const { $ } = await press('menu');
  expect($('.chart image[href*="/spawner-"]')).toHaveLength(3);
  expect($('.chart image[href*="/spawner-stump-"]')).toHaveLength(1);
});

test('pace is paid for the time that is shown', async () => {
  const { visitor, run } = await openRun((state) => {
    state.ledgers[0].ticks = 100 * 60 + 45;
    passGate(state);
  });
  const { $ } = await visitor.get(run.path);
  expect(wordsOf($('.figures'))).toContain('Time 1:40');
  expect($('.receipt dt:contains(Pace) + dd').text()).toBe('4,000');
});

test.each([
  ['+rapid +arc -arc', 'rapid'],
  ['+rapid +arc +flak -arc -flak', 'rapid'],
  ['+rapid =stock +arc -arc', 'stock'],
  ['+rapid +arc =rapid +flak -flak', 'rapid'],
  ['+rapid +arc -rapid -arc', 'stock'],
])('undoing a gun mod puts back the gun that it replaced: %s', async (steps, gun) => {
  const { run, press } = await openRun(betweenFloors(100));
  const paths = { '+': 'upgrades', '-': 'upgrades/undo', '=': 'gun' };
  for (const step of steps.split(' ')) {
    const name = step.slice(1);
    expect((await press(paths[step[0]], { upgrade: name, gun: name })).status).toBe(200);
  }
  expect(run.stored().crew[0].gun).toBe(gun);
});

test('a form that arrives twice buys one drone', async () => {
  const { run, press } = await openRun(inGadgetMenu(100));
  const form = { drone: 'pulseDrone', bought: '0' };
  await Promise.all([press('drones', form), press('drones', form)]);
  expect(run.stored().crew[0].drones).toHaveLength(1);
  expect(run.stored().industry).toBe(100 - DEVICES.pulseDrone.price);
});

test('a form that arrives twice buys one level, or undoes one', async () => {
  const { run, press } = await openRun(betweenFloors(100));
  const send = (path, level) => press(path, { upgrade: 'laserPower', level });
  for (const level of [1, 1, 2, 2]) await send('upgrades', level);
  expect(run.stored().upgrades).toEqual({ laserPower: 2 });
  for (const level of [2, 2]) await send('upgrades/undo', level);
  expect(run.stored().upgrades).toEqual({ laserPower: 1 });
  expect(run.stored().science).toBe(100 - priceOf('laserPower', 1));
});

test.each([
  [inGadgetMenu(3), 'drones', { drone: 'pulseDrone' }, 409, 'you have 3'],
  [inGadgetMenu(), 'drones', { drone: 'kite' }, 422, 'The drone must be one of'],
  [inGadgetMenu(), 'upgrades', { upgrade: 'laserPower' }, 409, 'only between floors'],
  [betweenFloors(), 'drones', { drone: 'pulseDrone' }, 409, 'in the gadget menu'],
  [betweenFloors(1), 'upgrades', { upgrade: 'laserPower' }, 409, 'you have 1'],
  [betweenFloors(), 'upgrades', {}, 422, 'The upgrade must be one of'],
  [betweenFloors(), 'upgrades/undo', { upgrade: 'arc' }, 409, 'only what you have bought'],
  [betweenFloors(), 'gun', { gun: 'flak' }, 409, 'Buy Flak before'],
])('refusal %#: it says why, and costs nothing', async (stage, path, form, status, reason) => {
  const { run, press } = await openRun(stage);
  const before = run.stored();
  const answer = await press(path, form);
  expect(answer.status).toBe(status);
  expect(wordsOf(answer.$('[role="alert"]'))).toContain(reason);
  expect(run.stored()).toEqual(before);
});

test('between floors come the results, the threats and every upgrade', async () => {
  const { visitor, run, press } = await openRun(betweenFloors(100));
  const { $ } = await visitor.get(run.path);
  expect(wordsOf($('.receipt__total'))).toBe('This floor 3,030');
  expect(wordsOf($('.threats'))).toContain('Speedy New');
  expect(wordsOf($('.threats'))).toMatch(/in the Cryo Ward .* Coolant Valve New/);
  expect(wordsOf($('.threats'))).toContain('Horde 32 A bigger horde');
  expect(wordsOf($('.workshop__gifts'))).toMatch(/An extra life.*35 industry refunded/);
  expect($('[data-offer]')).toHaveLength(UPGRADE_IDS.length);
  const { damage } = DEVICES.laser.stats;
  expect(wordsOf($('#offer-laserPower'))).toMatch(new RegExp(`Damage ${damage} → \\d+`));

  for (const upgrade of ['arc', 'flak']) await press('upgrades', { upgrade });
  const fitted = (await press('gun', { gun: 'arc' })).$('[data-offer]:has([aria-pressed="true"])');
  expect(fitted.attr('data-offer')).toBe('arc');

  for (let click = 0; click < 2; click++) expect((await press('next-floor')).status).toBe(200);
  expect(run.stored()).toMatchObject({ floor: { number: 2 }, crew: [{ gun: 'arc' }] });
});

test('no points are not cheered as a new best', async () => {
  const { visitor, run, press } = await openRun(inGadgetMenu());
  await press('give-up');
  const { $ } = await visitor.get(run.path);
  expect(wordsOf($('#placing'))).toBe('Your best on the leaderboard is 0, at rank 1.');
});

test('giving up ends the run with its score, rank and achievements', async () => {
  const { visitor, run, press } = await openRun(betweenFloors());
  await press('give-up');
  expect(screenOf(await press('resume'))).toBe('results');
  const { $ } = await visitor.get(run.path);
  expect(wordsOf($('.results__score'))).toBe('3,030 points');
  expect(wordsOf($('#placing'))).toBe('A new best! Rank 1 on the leaderboard.');
  expect(outlinesIn($('.results [data-achievement="clocking-in"]'))).toEqual(
    outlinesOf('phack-man/art/achievements/clocking-in.svg'),
  );
  expect(wordsOf((await visitor.get('/phack-man')).$('#bests'))).toContain('3,030');
});

test.each([
  ['killed', 'last life'],
  ['drained', 'energy ran out'],
  ['victory', 'in the vault'],
])('the results say why a run ended: %s', async (ending, why) => {
  const { visitor, run } = await openRun(endedBy(ending));
  expect((await visitor.get(run.path)).$('#results-story').text()).toContain(why);
});

test('the day’s counted try has a line to share, and practice has none', async () => {
  const { portal, visitor, press } = await openRun(betweenFloors(), {}, '/phack-man/daily');
  await press('next-floor');
  expect((await press('give-up')).$('#share').text().split('\n')).toEqual([
    'Daily Phack Man, 28 Oct',
    '■□□□□□□□ Clocked out',
    'Floor 2 after 2:05, 21 kills',
    'Lost no lives, 1 floor unscathed',
    '3,030 points',
    `${portal.origin}/phack-man`,
  ]);

  const again = await beginRun(portal, visitor, {}, '/phack-man/daily');
  const { $ } = await visitor.submit(`${again.path}/give-up`);
  expect($('#share')).toHaveLength(0);
  expect(wordsOf($('#placing'))).toContain('This was practice');
});
