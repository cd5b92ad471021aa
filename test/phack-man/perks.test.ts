import { expect, test } from 'vitest';
import { ABOUT_PERKS } from '../../server/games/phack-man/rules/screens/descriptions.ts';
import { perksOffered } from '../../server/games/phack-man/rules/systems/perks.ts';
import { PERK_IDS } from '../../server/games/phack-man/rules/tables/perks.ts';
import { outlinesIn, outlinesOf } from '../support/drawings.ts';
import { beginRun } from '../support/janitor.ts';
import { startPortal } from '../support/portal.ts';
import { betweenFloors, inGadgetMenu, offering } from '../support/staged-screens.ts';
import { HTMX } from '../support/visitor.ts';

async function openRun(change) {
  const portal = await startPortal();
  const visitor = portal.visitor();
  const run = (await beginRun(portal, visitor)).stage(change);
  const press = (path, form) => visitor.post(`${run.path}/${path}`, form, HTMX);
  return { visitor, run, press };
}

const valuesOf = (elements, name) => [...elements].map(({ attribs }) => attribs[name]);

test('the guide has every perk, each with a picture of its own', async () => {
  const { $ } = await (await startPortal()).visitor().get('/phack-man');
  const pictures = PERK_IDS.map((id) => outlinesOf(`phack-man/art/perks/${id}.svg`));
  expect(PERK_IDS.map((id) => outlinesIn($(`[data-entry="${id}"]`)))).toEqual(pictures);
  expect(new Set(pictures.map(String)).size).toBe(PERK_IDS.length);
  for (const id of PERK_IDS) expect($(`[data-entry="${id}"] p`).text()).toBe(ABOUT_PERKS[id]);
});

test('a choice that arrives twice takes one perk, and a reload shows it', async () => {
  const { visitor, run, press } = await openRun(offering('tailGunner'));
  const offered = perksOffered(run.stored());
  const form = { perk: ' TAILgunner ', floor: '1' };
  const answers = await Promise.all([press('perk', form), press('perk', form)]);
  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
  expect(run.stored().perks).toEqual(['tailGunner']);
  const { $ } = await visitor.get(run.path);
  expect(valuesOf($('.perk'), 'value')).toEqual(offered);
  expect(valuesOf($('.perk[aria-pressed="true"]'), 'value')).toEqual(['tailGunner']);
});

test('leaving without a choice takes the first, which the pause screen and the results show', async () => {
  const { run, press } = await openRun(betweenFloors());
  const [first] = perksOffered(run.stored());
  for (let click = 0; click < 2; click++) expect((await press('next-floor')).status).toBe(200);
  expect(run.stored()).toMatchObject({ floor: { number: 2 }, perks: [first] });
  for (const path of ['pause', 'give-up']) {
    expect(valuesOf((await press(path)).$('[data-perk]'), 'data-perk')).toEqual([first]);
  }
});

test('a tab left at the last gate cannot choose at this one', async () => {
  const { run, press } = await openRun(betweenFloors());
  await press('next-floor');
  const before = run.stage(betweenFloors()).stored();
  const answer = await press('perk', { perk: perksOffered(before)[0], floor: '1' });
  expect(answer.status).toBe(409);
  expect(answer.$('[role="alert"]').text()).toContain('on floor 2 now');
  expect(run.stored()).toEqual(before);
});

test.each([
  [inGadgetMenu(), 'dynamo', 409, 'chosen at the gate'],
  [offering('dynamo'), 'crossfire', 409, 'This gate offers only'],
  [betweenFloors(), 'wings', 422, 'The perk must be one of'],
])('refusal %#: it says why, and changes nothing', async (stage, perk, status, reason) => {
  const { run, press } = await openRun(stage);
  const before = run.stored();
  const answer = await press('perk', { perk });
  expect(answer.status).toBe(status);
  expect(answer.$('[role="alert"]').text()).toContain(reason);
  expect(run.stored()).toEqual(before);
});

test('upgrades for what is used most come first, and buying moves none', async () => {
  const { visitor, run, press } = await openRun((state) => {
    betweenFloors(100)(state);
    state.invested = { spreadBomb: 5, laser: 25, spreadMine: 40, snailDevice: 24 };
  });
  const leading = ({ $ }) => valuesOf($('[data-offer]').not('details *'), 'data-offer');
  const expected = ['spreadMineAdvance', 'spreadMinePlaced', 'laserPower', 'snailDeviceSlowPower'];
  expect(leading(await visitor.get(run.path))).toEqual(expected);
  expect(leading(await press('upgrades', { upgrade: 'arc' }))).toEqual(expected);
});
