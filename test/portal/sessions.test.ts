import { expect, test } from 'vitest';
import { adminPassword, signedInAdmin } from '../support/admin.ts';
import { ACCOUNT, hiddenFieldsOf } from '../support/every-form.ts';
import { furnishedPortal } from '../support/furnished.ts';
import { startHunt } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { guestNamed } from '../support/results.ts';

const HOUR_MS = 3_600_000;

const nameOf = async (visitor) => (await visitor.get('/me')).$('h1').text();

/** A browser sends a host's cookies to every port. */
function oneBrowser(...portals) {
  const jar = new Map();
  return portals.map((portal) => {
    const visitor = portal.visitor();
    const sharing =
      (method) =>
      async (...args) => {
        visitor.jar.clear();
        for (const cookie of jar) visitor.jar.set(...cookie);
        const answer = await visitor[method](...args);
        jar.clear();
        for (const cookie of visitor.jar) jar.set(...cookie);
        return answer;
      };
    return { jar, get: sharing('get'), post: sharing('post') };
  });
}

test.each([
  ['/account/delete', { confirm: 'yes' }],
  ['/account/password', { current: 'hoot hoot hoot', password: 'a new password' }],
  ['/account', ACCOUNT],
  ['/me', { name: 'Bat' }],
])('%s with an ended session and no other field makes no guest', async (action, fields) => {
  const portal = await startPortal();
  const owl = await guestNamed(portal, 'Owl');
  portal.query('DELETE FROM sessions');
  const { status, $ } = await owl.post(action, fields);
  expect([status, $('h1').text()]).toEqual([403, 'You are signed out']);
  expect(portal.query('SELECT name, username FROM players')).toEqual([
    { name: 'Owl', username: null },
  ]);
});

test('the Download link gives nothing once its player has gone', async () => {
  const portal = await startPortal();
  const [owl, eve] = [await guestNamed(portal, 'Owl'), await guestNamed(portal, 'Eve')];
  const link = (await owl.get('/settings')).$('#data a').attr('href');
  expect(JSON.parse((await owl.get(link)).html).player.name).toBe('Owl');
  portal.query('DELETE FROM sessions WHERE player_id = ?', owl.id);
  for (const browser of [owl, eve, portal.visitor()]) {
    expect((await browser.get(link)).$('[role=alert]').text()).toContain('You are signed out');
  }
});

test('a page opened after the session ended can start afresh', async () => {
  const portal = await startPortal();
  const owl = await guestNamed(portal, 'Owl');
  portal.query('DELETE FROM sessions');
  await owl.submit('/me', { ...hiddenFieldsOf(await owl.get('/me'), '/me'), name: 'Bat' });
  expect(await nameOf(owl)).toBe('Bat');
});

test('a guest’s open page goes on working after they sign in elsewhere', async () => {
  const portal = await startPortal();
  await portal.visitor().submit('/account', ACCOUNT);
  const { visitor, path } = await startHunt(portal);
  const fields = hiddenFieldsOf(await visitor.get(path), `${path}/commands`);
  await visitor.submit('/sign-in', ACCOUNT);
  expect((await visitor.post(`${path}/commands`, { ...fields, command: 'look' })).status).toBe(303);
});

test.each(['/hunt/runs', '/phack-man/runs', '/lights-out/quick'])(
  'with cookies blocked, %s names the cause',
  async (action) => {
    const portal = await startPortal();
    const headers = { referer: `${portal.origin}/` };
    const { location } = await portal.visitor().post(action, { difficulty: 'easy' }, headers);
    const friend = await portal.visitor().get(location);
    expect(friend.html).not.toContain('blocks cookies');
    const { $ } = await portal.visitor().get(location, headers);
    expect($('[role=alert]').text()).toContain('Your browser blocks cookies');
  },
);

test('a cookie from the last release still works, and use renews it', async () => {
  const { portal, guest } = await furnishedPortal('schema-13.sqlite');
  const token = guest.jar.get('curfew_player');
  for (const _ of [1, 2]) {
    const { headers, $ } = await guest.get('/me');
    expect($('#name-tag').text()).toContain('You are a guest');
    expect(headers['set-cookie']).toContain(`curfew_player=${token}; Max-Age=34560000`);
    portal.clock.advance(2 * HOUR_MS);
  }
});

test('no cookie is renewed on what a cache may keep, or without its Secure', async () => {
  const PUBLIC_URL = 'https://arcade.example';
  const portal = await startPortal({ env: { PUBLIC_URL } });
  const owl = portal.visitor();
  const rename = () => owl.post('/me', { name: 'Owl' }, { origin: PUBLIC_URL });
  await rename();
  expect((await owl.get('/me')).headers['set-cookie']).toBeUndefined();
  expect((await rename()).headers['set-cookie']).toContain('Secure');

  const plain = await guestNamed(await startPortal(), 'Bat');
  const picture = (await portal.visitor().get('/')).$('[rel=icon]').attr('href');
  expect((await plain.get(picture)).headers['set-cookie']).toBeUndefined();
});

test('two arcades on one host keep their own guests and admins', async () => {
  const portals = [await startPortal(), await startPortal()];
  const [home, club] = oneBrowser(...portals);
  await home.post('/me', { name: 'Owl' });
  await club.post('/me', { name: 'Bat' });
  await home.post('/admin/login', { password: adminPassword(portals[0]) });
  await club.post('/admin/login', { password: adminPassword(portals[1]) });
  expect([await nameOf(home), await nameOf(club)]).toEqual(['Owl', 'Bat']);
  expect((await home.get('/admin')).status).toBe(200);
  expect([...home.jar.keys()].sort()).toEqual(['curfew_admin', 'curfew_player']);

  await club.post('/account/delete', { confirm: 'yes' });
  await club.post('/admin/logout');
  expect(await nameOf(home)).toBe('Owl');
  expect([(await home.get('/admin')).status, (await club.get('/admin')).status]).toEqual([
    200, 401,
  ]);
});

test.each([-HOUR_MS, 13 * HOUR_MS])(
  'setting the clock by %i ms ends no admin session',
  async (ms) => {
    const portal = await startPortal();
    const admin = await signedInAdmin(portal);
    portal.clock.stepWallClock(ms);
    expect((await admin.get('/admin')).status).toBe(200);
    portal.clock.advance(12 * HOUR_MS);
    expect((await admin.get('/admin')).status).toBe(401);
  },
);
