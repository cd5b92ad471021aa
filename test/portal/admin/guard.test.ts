import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { expect, onTestFinished, test } from 'vitest';
import { basicAuth, signedInAdmin } from '../../support/admin.ts';
import { listedNodes } from '../../support/nodes.ts';
import { startPortal } from '../../support/portal.ts';
import { guestNamed } from '../../support/results.ts';
import { HTMX } from '../../support/visitor.ts';

/** Fills with every route of the next portal to start, as Fastify registers them. */
function registeredRoutes() {
  const routes = [];
  const listen = ({ fastify }) =>
    fastify.addHook('onRoute', ({ method, url }) => {
      for (const verb of [method].flat()) routes.push({ verb, url });
    });
  subscribe('fastify.initialization', listen);
  onTestFinished(() => unsubscribe('fastify.initialization', listen));
  return routes;
}

test('every admin route but the sign-in refuses strangers and players, and is never cached', async () => {
  const routes = registeredRoutes();
  const portal = await startPortal({ env: { RATE_LIMIT: 'off' }, nodes: listedNodes() });
  const player = await guestNamed(portal, 'Ada');
  const { location } = await player.post('/lights-out/rooms');
  player.jar.set('curfew_admin', player.jar.get('curfew_player'));
  const values = { id: player.id, game: 'hunt', code: location.split('/').at(-1) };

  const guarded = routes.filter(
    ({ verb, url }) => url.startsWith('/admin') && url !== '/admin/login' && verb !== 'HEAD',
  );
  expect(guarded).toContainEqual({ verb: 'POST', url: '/admin/players/:id/ban' });
  for (const { verb, url } of guarded) {
    const path = url.replace(/:(\w+)/g, (_, name) => values[name] ?? 1);
    for (const visitor of [portal.visitor(), player]) {
      for (const headers of [{}, HTMX, basicAuth('guess')]) {
        const response = await (verb === 'GET'
          ? visitor.get(path, headers)
          : visitor[verb.toLowerCase()](path, { name: 'Mallory' }, headers));
        expect([url, response.status]).toEqual([url, 401]);
        expect(response.headers['cache-control']).toContain('no-store');
      }
    }
  }
  expect(portal.query('SELECT * FROM audit_log')).toEqual([]);
  expect(portal.query('SELECT name FROM players')).toEqual([{ name: 'Ada' }]);
});

test('another site cannot act with the admin’s cookie', async () => {
  const portal = await startPortal();
  const { id } = await guestNamed(portal, 'Ada');
  const admin = await signedInAdmin(portal);
  const elsewhere = { origin: 'http://elsewhere.test' };
  expect((await admin.post(`/admin/players/${id}/ban`, {}, elsewhere)).status).toBe(403);
});
