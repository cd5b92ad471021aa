import { expect, test } from 'vitest';
import { solutionOf, startHunt, storedRun } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';

const valuesOf = ($, selector, name) => [...$(selector)].map((node) => $(node).attr(name));

test('the plan begins with one room and a question mark, and names nothing beyond', async () => {
  const { page, type } = await startHunt(await startPortal());
  let $ = await page();
  expect(valuesOf($, '.plan__door', 'data-state')).toEqual(['unexplored']);
  expect($('#map').html()).not.toMatch(/porch|upstairs/i);

  $ = await type('north');
  expect($('#plan [data-here]').text().trim()).toBe('Front Porch');
  expect([...$('#plan-words li')].map((line) => $(line).text())).toEqual([
    'Street. Ground floor. Exits north: Front Porch.',
    'Front Porch (you are here). Ground floor. Exits north: locked; south: Street.',
  ]);
  expect($('#map').html()).not.toMatch(/foyer/i);
});

test('through a whole hunt, each room has its picture and its own place on the plan', async () => {
  const portal = await startPortal();
  const { path, type } = await startHunt(portal, { seed: '7' });
  for (const command of solutionOf(portal, path)) {
    const $ = await type(command);
    const { room, visited } = storedRun(portal, path);
    const shown = $('#ending').length > 0 ? 'street-01' : room.toLowerCase();
    const drawing = new RegExp(`/(rooms/${shown}|overlays/dark)-`);
    expect($('#picture img').attr('src')).toMatch(drawing);
    expect(valuesOf($, '.plan__room', 'id')).toEqual(visited.map((id) => `plan-${id}`));
    const corners = [...$('.plan__room > rect')].map(({ attribs }) => `${attribs.x},${attribs.y}`);
    expect(new Set(corners).size).toBe(visited.length);
  }
});

test('an untimed hunt shows no clock', async () => {
  const $ = await (await startHunt(await startPortal(), { untimed: 'true' })).page();
  expect($('#status').text()).toMatch(/untimed/i);
  expect($('#clock').closest('[hidden]')).toHaveLength(1);
});

test('the flashlight’s button comes with the flashlight, and switches it on and off', async () => {
  const { page, type } = await startHunt(await startPortal(), { seed: '7' });
  expect((await page())('#flashlight[hidden]')).toHaveLength(1);
  let $ = await type('north. search doormat. take all. north. take flashlight. south');
  expect($('#flashlight:not([hidden])').text()).toContain('100%');
  for (const isOn of [true, false]) {
    $ = await type($('#flashlight').attr('value'));
    expect($('#flashlight').is('[data-on]')).toBe(isOn);
  }
});
