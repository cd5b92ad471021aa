import { expect, test } from 'vitest';
import { MAX_LISTED_ROOMS } from '../../server/party/rooms.ts';
import { watchMatches } from '../support/matches.ts';
import { startPortal } from '../support/portal.ts';
import { eventually, openRoom, watchRoom } from '../support/rooms.ts';
import { HTMX } from '../support/visitor.ts';

async function listedFor(visitor) {
  const { $ } = await visitor.get('/lights-out/rooms', HTMX);
  return [...$('.open-room [name=code]')].map((button) => $(button).attr('value'));
}

test.each([
  [{}, [true, true]],
  [{ counselor: 'false' }, [false, true]],
  [{ powerUps: ' False' }, [true, false]],
])('after %j, the Counselor and power-ups are due: %j', async (change, due) => {
  const state = watchMatches();
  const { path, people, start } = await openRoom();
  await people[0].submit(`${path}/settings`, change);
  // A setting that is left out stays as it was.
  await people[0].submit(`${path}/settings`, { lives: 2 });
  const { $ } = await people[1].get(path);
  await start();

  expect([state().counselorDueAt, state().powerUpDueAt].map(Number.isFinite)).toEqual(due);
  expect($('[data-setting=counselor]').text()).toBe(due[0] ? 'On' : 'Off');
});

test('the host picks a cabin by its picture, and the others are shown it', async () => {
  const state = watchMatches();
  const { path, people, start } = await openRoom();
  await people[0].submit(`${path}/settings`, { cabin: ' Lookout' });
  expect((await people[0].post(`${path}/settings`, { cabin: 'attic' })).status).toBe(422);
  const [host, guest] = await Promise.all(people.map((person) => person.get(path)));
  await start();

  expect(host.$('[name=cabin]:checked + img').attr('src')).toContain('lookout');
  expect(guest.$('[data-setting=cabin]').text()).toBe('Lookout');
  expect(state().cabin).toBe('lookout');
});

test('a room is on the game’s page only while its host lists it', async () => {
  const { portal, path, code, people } = await openRoom(['<b>Ada']);
  const stranger = portal.visitor();
  expect((await stranger.get('/lights-out')).$('#open-rooms .empty')).toHaveLength(1);

  await people[0].submit(`${path}/settings`, { listed: 'true' });
  const card = (await stranger.get('/lights-out')).$('#open-rooms').text();
  expect(card).toMatch(/<b>Ada’s cabin\s+Room for 3 more/);
  expect(await listedFor(stranger)).toEqual([code]);

  await people[0].submit(`${path}/settings`, { listed: 'false' });
  expect(await listedFor(stranger)).toEqual([]);
});

test('a listed room is hidden from whoever it kicked, and from all while nobody is in', async () => {
  const { portal, path, people } = await openRoom();
  await people[0].submit(`${path}/settings`, { listed: 'true' });
  await people[0].submit(`${path}/kick`, { member: 2 });
  expect(await listedFor(people[1])).toEqual([]);
  expect(await listedFor(portal.visitor())).toHaveLength(1);

  (await watchRoom(people[0], path)).socket.close();
  await eventually(async () => expect(await listedFor(portal.visitor())).toEqual([]));
});

test('the list is short, and rooms with a bunk to take come first', async () => {
  const portal = await startPortal();
  const host = portal.visitor();
  const open = async (by = host) =>
    (await by.post('/lights-out/rooms', { listed: 'true' })).location;
  const busy = await open();
  await host.post(`${busy}/bots`, { skill: 'sleepy' });
  await host.post(`${busy}/start`);
  const waiting = await open();
  const paths = async () => (await listedFor(portal.visitor())).map((code) => `/rooms/${code}`);
  expect(await paths()).toEqual([waiting, busy]);

  for (let count = 0; count < MAX_LISTED_ROOMS; count++) await open(portal.visitor());
  expect(await paths()).toHaveLength(MAX_LISTED_ROOMS);
});
