import { expect, test } from 'vitest';
import { publishedHouse } from '../support/authors.ts';
import { GOOD_FIELDS } from '../support/bad-input.ts';
import { startHunt } from '../support/hunter.ts';
import { beginRun } from '../support/janitor.ts';
import { openRoom } from '../support/rooms.ts';
import { registeredRoutes } from '../support/routes.ts';

const HOST_POWERS = [
  'controls',
  'rename',
  'standings.csv',
  'start',
  'settings',
  'bots',
  'bots/remove',
  'kick',
  'plan',
  'host',
  'finish',
  'screen/approve',
  'screen/code',
  'screen/dismiss',
];
/** Addresses with a parameter that are nobody's secret, or that have a guard and tests of their own. */
const OPEN =
  /^\/(assets|leaderboards|replays|admin|h|challenges|hunt\/swaps|nights|photos)\/|^\/rooms\/:code(\/screen(\/live|\/socket)?)?$/;

test('nobody can read or act on another’s run, save, seat or host powers', async () => {
  const routes = (await registeredRoutes()).filter(
    ({ url }) => /[:*]/.test(url) && !OPEN.test(url),
  );
  const { portal, path, people } = await openRoom();
  const [owner, roommate] = people;
  await owner.submit(`${path}/bots`, GOOD_FIELDS);
  const hunt = await startHunt(portal, {}, owner);
  await hunt.send('saves', { name: 'Porch' });
  const run = await beginRun(portal, owner);
  const [save] = portal.query('SELECT id FROM hunt_saves');
  const house = await publishedHouse(portal, undefined, owner);
  const stranger = portal.visitor();
  await stranger.post('/lights-out/rooms');
  const nobody = () => portal.visitor();

  const things = [
    { prefix: '/hunt/runs/:id', address: hunt.path, status: 404 },
    { prefix: '/hunt/saves/:id', address: `/hunt/saves/${save.id}`, status: 404 },
    { prefix: '/hunt/houses/:id', address: house.path, status: 404 },
    { prefix: '/phack-man/runs/:id', address: run.path, status: 404 },
    { prefix: '/rooms/:code', address: path, status: 403 },
  ];
  const everything = async () => [
    ...[
      'hunt_runs',
      'hunt_saves',
      'hunt_drafts',
      'hunt_publications',
      'phack_runs',
      'phack_seats',
    ].map((table) => portal.query(`SELECT * FROM ${table}`)),
    (await owner.get(path)).$('#room').text(),
  ];
  const before = await everything();

  for (const { method, url, websocket } of routes) {
    const thing = things.find(({ prefix }) => url.startsWith(prefix));
    expect(thing, `Say who owns ${url}`).toBeDefined();
    const address = url.replace(thing.prefix, thing.address);
    const isHostPower = HOST_POWERS.some((power) => url === `/rooms/:code/${power}`);
    const outsiders = [stranger, nobody()];
    if (thing.address !== path || isHostPower) outsiders.push(roommate);

    for (const outsider of outsiders) {
      if (url.endsWith('/live')) {
        const pushed = await new Promise((resolve) => outsider.socket(address, resolve));
        expect(pushed).toContain('data-screen="dropped"');
        expect(pushed).not.toContain('Ada');
      } else if (websocket) {
        await expect(outsider.socket(address), url).rejects.toThrow('refused');
      } else {
        const { status } = await (method === 'GET'
          ? outsider.get(`${address}?${new URLSearchParams(GOOD_FIELDS)}`)
          : outsider.post(address, GOOD_FIELDS));
        expect(status, `${method} ${url}`).toBe(thing.status);
      }
    }
  }
  expect(routes.length).toBeGreaterThan(35);
  expect(await everything()).toEqual(before);
});
