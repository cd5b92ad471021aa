import { expect, test } from 'vitest';
import { pictureModel } from '../../server/games/hunt/routes/picture.ts';
import { solutionOf, startHunt, storedRun } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { missingPictures } from './houses/standards.ts';
import { content, newHunt } from './rules/support.ts';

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

test('through a whole hunt, each room has its picture and place, and the list fills in', async () => {
  const portal = await startPortal();
  const { path, page, type } = await startHunt(portal, { seed: '7' });
  let $ = await page();
  expect($('#list .item--wanted')).toHaveLength(5);
  for (const command of solutionOf(portal, path)) {
    $ = await type(command);
    const { room, visited } = storedRun(portal, path);
    const shown = $('#ending').length > 0 ? 'street-01' : room.toLowerCase();
    const drawing = new RegExp(`/(rooms/${shown}|overlays/dark)-`);
    expect($('#picture img').attr('src')).toMatch(drawing);
    expect([...$('.plan__room button')].map((button) => $(button).text())).toEqual(
      visited.map((id) => content.rooms.get(id).name),
    );
    const corners = [...$('.plan__room > rect')].map(({ attribs }) => `${attribs.x},${attribs.y}`);
    expect(new Set(corners).size).toBe(visited.length);
  }

  expect($('#list .item:not(.item--wanted, .item--plain)')).toHaveLength(5);
  expect($('[data-finale=won] .picture__player').attr('src')).toContain('/costumes/pyjamas-');
  // The last scene comes before the score.
  expect($('#ending[data-ending=time] > :first-child > p')).toHaveLength(2);
  expect($($('.ending__scene a').attr('href')).text()).toContain('Final score');
  expect($('#final-score').text()).toContain('over half the clock left');
});

test('among the things to take, what is on the list comes first', async () => {
  const portal = await startPortal();
  const { path, type } = await startHunt(portal, { seed: '7' });
  portal.query(
    "UPDATE hunt_runs SET state = json_set(state, '$.places.twix_fun', 'room:STREET-01') WHERE id = ?",
    path.split('/').at(-1),
  );
  const $ = await type('open mailbox');
  expect(valuesOf($, '#finds button', 'value').slice(0, 2)).toEqual([
    'take all',
    'take fun-size Twix',
  ]);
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

test('the Radley House has a picture of every room, change, item and visitor', () => {
  expect(missingPictures(content)).toEqual([]);
});

test('the picture shows and says what has been opened, but not in a pause', async () => {
  const { type } = await startHunt(await startPortal());
  let $ = await type('open mailbox');
  const [room, change] = valuesOf($, '#picture img', 'src');
  expect(change).toBe(`${room}#mailbox`);
  expect($('#picture').attr('aria-label')).toBe('Street. Searched: mailbox.');

  $ = await type('pause');
  expect($('#picture img')).toHaveLength(0);
  expect($('.picture__plaque').text()).toBe('The Radley House');
});

test('a room with no drawing has its name in the frame', () => {
  const view = newHunt().view();
  view.room.picture = undefined;
  expect(pictureModel(view)).toMatchObject({ drawing: undefined, plaque: 'Street' });
});

test('a drawing may use its own styles, and no script', async () => {
  const { page, visitor } = await startHunt(await startPortal());
  const drawing = (await page())('#picture img').attr('src');
  for (const encoding of ['identity', 'br', 'gzip']) {
    const { headers } = await visitor.get(drawing, { 'accept-encoding': encoding });
    expect(headers['content-security-policy']).toContain(
      "script-src 'none'; style-src 'unsafe-inline'",
    );
  }
});

test('the warmth gauge shows only in a cold house, and runs down to numb', async () => {
  const portal = await startPortal();
  expect((await (await startHunt(portal)).page())('#warmth[hidden]')).toHaveLength(1);
  const { type } = await startHunt(portal, { house: 'christmas' });
  expect((await type('north'))('#warmth:not([data-numb])').text().trim()).toBe('5/6');
  const $ = await type('east. west. east. west. east');
  expect($('#warmth[data-numb]').text().trim()).toBe('0/6');
  expect((await type($('#warmth').attr('value')))('#transcript').text()).toContain('nearest fire');
});
