import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { adminPassword, basicAuth, signedInAdmin } from '../../support/admin.ts';
import { startPortal } from '../../support/portal.ts';
import { HTMX } from '../../support/visitor.ts';

test('the generated password is private, lasts, and opens a session that makes no guest', async () => {
  const portal = await startPortal();
  const password = adminPassword(portal);
  expect(statSync(join(portal.dataDir, 'admin-password')).mode & 0o777).toBe(0o600);
  await portal.restart();

  const admin = portal.visitor();
  const login = await admin.post('/admin/login', { password: ` ${password}\n` });
  expect(login).toMatchObject({ status: 303, location: '/admin' });
  expect(login.headers['set-cookie']).toMatch(
    /^curfew_admin=.*Path=\/admin; HttpOnly; SameSite=Strict/,
  );
  expect((await admin.get('/admin')).$('h1').text()).toBe('Overview');
  expect(portal.query('SELECT id FROM players')).toEqual([]);
});

test('ADMIN_PASSWORD is used however a phone curls it, and nothing is generated', async () => {
  const portal = await startPortal({ env: { ADMIN_PASSWORD: "owl's: nest" } });
  await signedInAdmin(portal, 'owl’s: nest');
  expect((await portal.visitor().get('/admin', basicAuth("owl's: nest"))).status).toBe(200);
  expect(() => readFileSync(join(portal.dataDir, 'admin-password'))).toThrow('ENOENT');
});

test.each([
  ['signing out', (_, admin) => admin.post('/admin/logout')],
  ['twelve hours', (portal) => portal.clock.advance(12 * 3_600_000)],
  [
    'a changed password',
    (portal) => {
      writeFileSync(join(portal.dataDir, 'admin-password'), 'another one\r\n');
      return portal.restart();
    },
  ],
])('a session is ended by %s, even for a copy of its cookie', async (_, end) => {
  const portal = await startPortal();
  const admin = await signedInAdmin(portal);
  const copy = portal.visitor();
  copy.jar.set('curfew_admin', admin.jar.get('curfew_admin'));
  expect((await copy.get('/admin')).status).toBe(200);
  await end(portal, admin);
  expect((await copy.get('/admin')).status).toBe(401);
  expect((await copy.get('/admin', HTMX)).headers['hx-redirect']).toBe('/admin/login');
});

test('the form and Basic share five wrong guesses a minute for each address', async () => {
  const portal = await startPortal({ env: { TRUST_PROXY: 'true' } });
  const password = adminPassword(portal);
  const admin = await signedInAdmin(portal);
  const guesser = portal.visitor();
  const byForm = async (password) => (await guesser.post('/admin/login', { password })).status;
  const byBasic = async (password, headers) =>
    (await guesser.get('/admin', { ...basicAuth(password), ...headers })).status;

  for (const guess of ['', 'a', 'b']) expect(await byForm(guess)).toBe(403);
  for (const guess of ['c', 'd']) expect(await byBasic(guess)).toBe(401);
  expect([await byForm(password), await byBasic(password)]).toEqual([429, 429]);
  expect(await byBasic(password, { 'x-forwarded-for': '192.0.2.7' })).toBe(200);
  expect((await admin.get('/admin')).status).toBe(200);

  portal.clock.advance(60_000);
  expect([await byBasic(password), await byForm(password)]).toEqual([200, 303]);
});

test('signing in leads on to the admin page that was asked for, and nowhere else', async () => {
  const portal = await startPortal();
  const password = adminPassword(portal);
  const { $ } = await portal.visitor().get('/admin?x=1');
  const after = async (next) =>
    (await portal.visitor().post('/admin/login', { password, next })).location;
  expect(await after($('[name=next]').val())).toBe('/admin?x=1');
  for (const next of ['//example.test', '/admin/../me', '/admin?\r\nx: y']) {
    expect(await after(next)).toBe('/admin');
  }
});
