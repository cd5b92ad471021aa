import { describe, expect, test } from 'vitest';
import { publishedHouse } from '../support/authors.ts';
import { startPortal } from '../support/portal.ts';
import { HTMX } from '../support/visitor.ts';

describe('the origin guard', () => {
  test.each([
    { origin: 'http://elsewhere.test' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
  ])('refuses a post with %o and makes no guest', async (headers) => {
    const portal = await startPortal();
    const response = await portal.visitor().post('/me', { name: 'Moth' }, headers);
    expect(response.status).toBe(403);
    expect(response.html).toContain('another site');
    expect(portal.query('SELECT * FROM players')).toEqual([]);
  });

  test('passes a script, our own pages, a LAN name and the public address', async () => {
    const portal = await startPortal({ env: { PUBLIC_URL: 'https://arcade.example/' } });
    for (const headers of [
      {},
      { origin: portal.origin, 'sec-fetch-site': 'same-origin' },
      { origin: 'http://den.test:3000', host: 'Den.test:3000' },
      { origin: 'https://arcade.example' },
    ]) {
      expect((await portal.visitor().post('/me', { name: 'Moth' }, headers)).status).toBe(303);
    }
  });

  test('lets another site link to a page', async () => {
    const portal = await startPortal();
    expect((await portal.visitor().get('/', { 'sec-fetch-site': 'cross-site' })).status).toBe(200);
  });
});

describe('headers', () => {
  test('allow no inline script or eval, and presume no TLS', async () => {
    const portal = await startPortal();
    const { headers } = await portal.visitor().post('/me', { name: 'Moth' });
    expect(headers['content-security-policy']).toContain("default-src 'self'");
    expect(headers['content-security-policy']).not.toMatch(/unsafe|upgrade-insecure/);
    expect(headers['referrer-policy']).toBe('same-origin');
    expect(headers['strict-transport-security']).toBeUndefined();
    expect(headers['set-cookie']).toMatch(/HttpOnly; SameSite=Lax$/);
  });

  test('keep the cookie to TLS behind an HTTPS proxy', async () => {
    const portal = await startPortal({ env: { PUBLIC_URL: 'https://arcade.example' } });
    const origin = 'https://arcade.example';
    const { headers } = await portal.visitor().post('/me', { name: 'Moth' }, { origin });
    expect(headers['set-cookie']).toContain('Secure');
    expect(headers['strict-transport-security']).toBeDefined();
  });

  test('let browsers keep compressed assets for good', async () => {
    const visitor = (await startPortal()).visitor();
    const script = (await visitor.get('/')).$('script').attr('src');
    const { headers } = await visitor.get(script, { 'accept-encoding': 'gzip' });
    expect(headers['content-encoding']).toBe('gzip');
    expect(headers['cache-control']).toContain('immutable');
  });
});

describe('error pages', () => {
  test.each(['/nowhere', '/assets/nothing.js', '/leaderboards/chess'])(
    '%s is a 404 with a way on',
    async (path) => {
      const page = await (await startPortal()).visitor().get(path);
      expect(page.status).toBe(404);
      expect(page.$('main a[href="/"]').length).toBeGreaterThan(0);
    },
  );

  test('an address that cannot be decoded is refused in HTML', async () => {
    const page = await (await startPortal()).visitor().get('/leaderboards/%zz');
    expect(page.status).toBe(400);
    expect(page.$('main a[href="/"]').length).toBeGreaterThan(0);
  });

  test('a fault is a 500 page that gives nothing away', async () => {
    const portal = await startPortal();
    portal.query('DROP TABLE standings');
    const page = await portal.visitor().get('/leaderboards/hunt');
    expect(page.status).toBe(500);
    expect(page.$('main').text()).toContain('Something broke on our side');
    expect(page.html).not.toContain('standings');
    expect(portal.takeLog()).toContain('no such table: standings');
  });

  test('a refusal reaches htmx as a toast, and swaps nothing else', async () => {
    const response = await (await startPortal()).visitor().post('/me', { name: ' ' }, HTMX);
    expect(response.status).toBe(422);
    expect(response.$('body').children().attr('hx-target')).toBe('#toasts');
    expect(response.$('body').children()).toHaveLength(1);
  });

  test('an oversized body is refused', async () => {
    const response = await (await startPortal())
      .visitor()
      .post('/me', { name: 'x'.repeat(20_000) });
    expect(response.status).toBe(413);
    expect(response.html).toContain('too much text');
  });
});

test('reading pages creates nothing', async () => {
  const portal = await startPortal();
  const visitor = portal.visitor();
  const pages = [
    '/',
    '/hunt',
    '/lights-out',
    '/phack-man',
    '/settings',
    '/me',
    '/healthz',
    '/sign-in',
  ];
  for (const path of pages) expect([path, (await visitor.get(path)).status]).toEqual([path, 200]);
  expect(visitor.jar.size).toBe(0);
  expect(portal.query('SELECT * FROM players')).toEqual([]);
});

test('a host too long for a QR code is refused', async () => {
  const visitor = (await startPortal()).visitor();
  const { location } = await visitor.post('/rooms');
  expect((await visitor.get(location, { host: 'x'.repeat(4000) })).status).toBe(422);
});

test('so is a form from such a host, though its page has a QR code', async () => {
  const portal = await startPortal();
  const author = portal.visitor();
  const { path } = await publishedHouse(portal, undefined, author);
  expect((await author.post(`${path}/sharing`, {}, { host: 'x'.repeat(4000) })).status).toBe(422);
});
