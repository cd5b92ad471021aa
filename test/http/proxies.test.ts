import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { startPortal } from '../support/portal.ts';
import { openRoom } from '../support/rooms.ts';

/** What `curl --http2` and Java's client add over plain HTTP. undici refuses to send it. */
const OFFER_OF_HTTP2 = {
  connection: 'Upgrade, HTTP2-Settings',
  upgrade: 'h2c',
  'http2-settings': 'AAMAAABkAAQCAAAAAAIAAAAA',
};

async function offeringHttp2(url, form) {
  const headers = { ...OFFER_OF_HTTP2, 'content-type': 'application/x-www-form-urlencoded' };
  const sent = request(url, { method: form ? 'POST' : 'GET', headers, agent: false }).end(form);
  const [response] = await once(sent, 'response');
  return [response.statusCode, await text(response)];
}

test('an offer of HTTP/2 is answered in HTTP/1.1, with or without a body', async () => {
  const portal = await startPortal();
  expect(await offeringHttp2(`${portal.origin}/healthz`)).toEqual([200, 'ok']);
  expect(await offeringHttp2(`${portal.origin}/me`, 'name=Ada')).toEqual([303, '']);
  expect(portal.query('SELECT name FROM players')).toEqual([{ name: 'Ada' }]);
});

test('behind a proxy that rewrites Host, the page and the log ask for PUBLIC_URL', async () => {
  const portal = await startPortal();
  const overTls = { origin: 'https://arcade.test', 'sec-fetch-site': 'same-origin' };
  for (const headers of [{ origin: 'http://arcade.test' }, overTls]) {
    const { status, html } = await portal.visitor().post('/me', { name: 'Ada' }, headers);
    expect([status, html]).toEqual([403, expect.stringContaining('set PUBLIC_URL')]);
  }
  const log = portal.takeLog();
  expect(log).toContain('set PUBLIC_URL');
  expect(log).not.toContain('arcade.test');
  expect(portal.query('SELECT 1 FROM players')).toEqual([]);

  const mended = await startPortal({ env: { PUBLIC_URL: overTls.origin } });
  expect((await mended.visitor().post('/me', { name: 'Ada' }, overTls)).status).toBe(303);
});

test('behind a proxy that drops Upgrade, the log says so once, with no room code', async () => {
  const { portal, people, path } = await openRoom(['Ada']);
  const stripped = { 'sec-websocket-key': `${'A'.repeat(22)}==`, 'sec-websocket-version': '13' };
  for (const socket of ['live', 'socket']) await people[0].get(`${path}/${socket}`, stripped);
  const log = portal.takeLog();
  expect(log).toMatch(/^\S+ WARN .* pass on Upgrade and Connection$/);
  expect(log).not.toContain(path);
});
