import { expect, test } from 'vitest';
import { startPortal } from '../support/portal.ts';
import { registeredRoutes } from '../support/routes.ts';
import { HTMX } from '../support/visitor.ts';

const PASSCODE = "Zoë's straße-cat";
const OPEN = ['/assets/*', '/healthz', '/admin/metrics'];
const BROWSER = { accept: 'text/html' };

const closedArcade = () => startPortal({ env: { PASSCODE, ADMIN_PASSWORD: 'night office' } });

async function friendOf(portal) {
  const friend = portal.visitor();
  await friend.submit('/passcode', { passcode: PASSCODE });
  return friend;
}

async function inviteFrom(host) {
  const lobby = await host.submit('/lights-out/rooms');
  const { pathname, search } = new URL(lobby.$('#invite-link').val());
  return { path: pathname, link: pathname + search };
}

test('every route and socket asks a stranger for the passcode, and makes no guest', async () => {
  const routes = (await registeredRoutes()).filter(
    ({ url }) => !OPEN.includes(url) && !url.startsWith('/assets/'),
  );
  const portal = await closedArcade();
  const { path } = await inviteFrom(await friendOf(portal));
  const stranger = portal.visitor();
  for (const { method, url, websocket } of [...routes, { method: 'GET', url: '/nowhere' }]) {
    const address = url.replace('/rooms/:code', path).replace(/:\w+(\(.*\))?/g, '1');
    const { status, $ } = await stranger[method.toLowerCase()](address);
    expect([url, status, $('h1').text()]).toEqual([url, 401, 'Who goes there?']);
    if (websocket) await expect(stranger.socket(address)).rejects.toThrow('refused');
  }
  expect(stranger.jar.size).toBe(0);
  expect(portal.query('SELECT id FROM players')).toHaveLength(1);
});

test('monitors and the admin’s scripts need no passcode', async () => {
  const script = (await closedArcade()).visitor();
  const as = (password) => ({ authorization: `Basic ${btoa(`admin:${password}`)}` });
  expect((await script.get('/healthz')).status).toBe(200);
  for (const path of ['/admin/metrics', '/admin/players']) {
    expect((await script.get(path, as('night office'))).status).toBe(200);
    expect((await script.get(path, as('day office'))).status).toBe(401);
  }
  expect((await script.get('/', as('night office'))).status).toBe(401);
});

test('it is taken as a phone types it, and leads on only within the arcade', async () => {
  const portal = await closedArcade();
  const visitor = portal.visitor();
  const action = (await visitor.get('/leaderboards/hunt?period=week')).$('form').attr('action');
  expect((await visitor.post(action, { passcode: 'Zoe' })).status).toBe(403);
  const page = await visitor.submit(action, { passcode: ' ZOE\u0308’S \u00a0STRASSE–ｃat ' });
  expect(page).toMatchObject({ status: 200, location: '/leaderboards/hunt?period=week' });
  expect([...visitor.jar.keys()]).toEqual(['curfew_pass']);
  for (const next of ['//example.com/me', 'https://example.com/me', '/.//me', 'x:\\me']) {
    expect((await visitor.get(`/passcode?${new URLSearchParams({ next })}`)).location).toBe('/me');
  }
});

test('an invite lets a friend in, even when their class has spent its guesses', async () => {
  const portal = await closedArcade();
  const { path, link } = await inviteFrom(await friendOf(portal));
  const pupil = portal.visitor();
  const guess = async (passcode) => (await pupil.post('/passcode', { passcode })).status;
  for (let count = 0; count < 60; count++) {
    expect(await guess('owl')).toBe(403);
    expect((await pupil.get(`${path}?passcode=owl`)).location).toBe(path);
  }
  expect(await guess(PASSCODE)).toBe(429);

  const friend = portal.visitor();
  expect(link).toMatch(/\?passcode=[\w-]{16}$/);
  expect(await friend.get(link)).toMatchObject({ status: 303, location: path });
  expect((await friend.get(path)).status).toBe(200);
  portal.clock.advance(300_000);
  expect(await guess(PASSCODE)).toBe(303);
});

test('a restart asks nobody again, and a new passcode everybody', async () => {
  const portal = await closedArcade();
  const host = await friendOf(portal);
  const { path, link } = await inviteFrom(host);
  await portal.restart();
  expect((await host.get('/me')).status).toBe(200);
  await portal.reconfigure({ PASSCODE: 'new words' });
  await host.get(link);
  expect((await host.get(path)).status).toBe(401);
  const toast = await host.post('/me', { name: 'Owl' }, HTMX);
  expect(toast.status).toBe(401);
  expect(toast.html).toContain('href="/passcode"');
});

test('a password is not held in the page that asks', async () => {
  const portal = await closedArcade();
  const visitor = portal.visitor();
  const form = { username: 'owl', password: 'a secret' };
  const headers = { ...BROWSER, referer: `${portal.origin}/sign-in` };
  const { location } = await visitor.post('/sign-in', form, headers);
  const { html, $ } = await visitor.post(location, form, headers);
  expect(html).not.toContain('secret');
  expect($('form').attr('action')).toBe('/passcode?next=%2Fsign-in');
});
