import { expect, test } from 'vitest';
import { signedInAdmin } from '../support/admin.ts';
import { ACCOUNT, copyOf, hiddenFieldsOf } from '../support/every-form.ts';
import { startHunt } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { guestNamed } from '../support/results.ts';
import { bunksOn, openRoom } from '../support/rooms.ts';
import { HTMX } from '../support/visitor.ts';

const PLAY = [
  '/hunt/runs',
  '/phack-man/runs',
  '/phack-man/rooms',
  '/lights-out/quick',
  '/lights-out/rooms',
];

const playersIn = (portal) => portal.query('SELECT id FROM players').length;

async function registered(portal) {
  const owl = await guestNamed(portal, 'Owl');
  await owl.submit('/account', ACCOUNT);
  return owl;
}

test.each(PLAY)('a newcomer’s double click on %s makes one guest and one game', async (action) => {
  const portal = await startPortal();
  const newcomer = portal.visitor();
  const fields = hiddenFieldsOf(await newcomer.get('/'), action);
  // The browser drops the first answer, or has just taken its cookie.
  const first = await portal.visitor().post(action, fields);
  portal.clock.advance(300);
  const second = await newcomer.post(action, fields);
  const third = await newcomer.post(action, fields);
  expect([second.location, third.location]).toEqual([first.location, first.location]);
  expect(playersIn(portal)).toBe(1);
  expect((await newcomer.get(first.location)).status).toBe(200);

  const afresh = hiddenFieldsOf(await newcomer.get('/'), action);
  expect((await newcomer.post(action, afresh)).location).not.toBe(first.location);
});

test.each([
  ['/account/password', { current: ACCOUNT.password, password: 'a new password' }, 'password'],
  ['/account/delete', { current: ACCOUNT.password, confirm: 'yes' }, 'deleted'],
])(
  '%s, again with the cookie that it replaced, is told it worked',
  async (action, fields, done) => {
    const portal = await startPortal();
    const owl = await registered(portal);
    await copyOf(portal, owl).post(action, fields);
    expect((await owl.post(action, fields)).location).toBe(`/settings?done=${done}`);
    const { $ } = await owl.get('/settings');
    expect($('#account').text().includes('Signed in as')).toBe(done === 'password');
    // No guest was made to stand in for them.
    expect(portal.query("SELECT seq FROM sqlite_sequence WHERE name = 'players'")[0].seq).toBe(1);
  },
);

test('Register, again from the same page, is told that it worked', async () => {
  const portal = await startPortal();
  const guest = await guestNamed(portal, 'Owl');
  const fields = { ...hiddenFieldsOf(await guest.get('/settings'), '/account'), ...ACCOUNT };
  await guest.post('/account', fields);
  expect((await guest.post('/account', fields)).location).toBe('/settings?done=registered');
});

test('reloading the page with a one-time password resets nothing, even an hour later', async () => {
  const portal = await startPortal();
  const { id } = await registered(portal);
  const admin = await signedInAdmin(portal);
  const action = `/admin/players/${id}/reset-password`;
  const fields = hiddenFieldsOf(await admin.get(`/admin/players/${id}`), action);
  const page = await admin.post(action, fields);
  portal.clock.advance(3_600_000);
  expect((await admin.post(action, fields)).html).toBe(page.html);
  expect(portal.query('SELECT id FROM audit_log')).toHaveLength(1);

  const copy = copyOf(portal, admin);
  await admin.post('/admin/logout');
  expect((await copy.post(action, fields)).status).toBe(401);
});

test('a script that repeats a post on purpose is obeyed each time', async () => {
  const { portal, path, people } = await openRoom(['Ada']);
  for (const _ of [1, 2, 3]) await people[0].post(`${path}/bots`, { skill: 'sleepy' });
  expect(bunksOn(await people[0].get(path))).not.toContain(null);
  const hunt = await startHunt(portal);
  for (const _ of [1, 2, 3]) await hunt.visitor.post(`${hunt.path}/commands`, { command: 'look' });
  expect((await hunt.page())('#transcript .echo')).toHaveLength(3);
});

test('a page that stays open may say the same thing twice', async () => {
  const { path, people } = await openRoom(['Ada']);
  const fields = hiddenFieldsOf(await people[0].get(path), `${path}/chat`);
  for (const _ of [1, 2]) await people[0].post(`${path}/chat`, { ...fields, message: 'Boo' }, HTMX);
  expect((await people[0].get(path)).html.match(/\bBoo\b/g)).toHaveLength(2);
});

test.each([
  ['nothing', {}],
  ['a proxy’s password', { authorization: 'Basic Y2xhc3M6cm9vbQ==' }],
  ['a garbled cookie', { cookie: 'curfew_player=x' }],
])('classmates who share an address and %s each get a game of their own', async (_, headers) => {
  const portal = await startPortal();
  const play = () => portal.visitor().post('/lights-out/quick', {}, headers);
  const [one, other] = await Promise.all([play(), play()]);
  expect(one.location).not.toBe(other.location);
  expect(playersIn(portal)).toBe(2);
});

test('a player’s answer is not given to anyone else who sends their form', async () => {
  const portal = await startPortal();
  const [owl, eve] = [await guestNamed(portal, 'Owl'), await guestNamed(portal, 'Eve')];
  const fields = hiddenFieldsOf(await owl.get('/'), '/hunt/runs');
  const { location } = await owl.post('/hunt/runs', fields);
  for (const other of [eve, portal.visitor()]) {
    expect((await other.post('/hunt/runs', fields)).location).not.toBe(location);
    expect((await other.get(location)).status).toBe(404);
  }
});

test('a form that was refused is judged afresh when it comes again', async () => {
  const portal = await startPortal({ env: { MAX_ROOMS: '1' } });
  const [owl, eve] = [await guestNamed(portal, 'Owl'), await guestNamed(portal, 'Eve')];
  const { location } = await eve.post('/lights-out/rooms');
  const fields = hiddenFieldsOf(await owl.get('/'), '/lights-out/rooms');
  expect((await owl.post('/lights-out/rooms', fields)).status).toBe(429);
  await eve.post(`${location}/leave`);
  expect((await owl.post('/lights-out/rooms', fields)).status).toBe(303);
});
