import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { takeOut } from '../../server/games/lights-out/rules/hits.ts';
import { PLACE_KEPT_MS } from '../../server/party/presence.ts';
import { enterArena } from '../support/fighter.ts';
import { beginRun, newRun } from '../support/janitor.ts';
import { matchOf, results, textOf, watchMatches } from '../support/matches.ts';
import { startPortal } from '../support/portal.ts';
import { bunksOn, eventually, openRoom, watchRoom } from '../support/rooms.ts';
import { startSilentProxy } from '../support/silent-proxy.ts';

const MINUTE_MS = 60_000;

/** Time passes as it does for a server that is listening: in short steps, with sockets read between. */
async function listenFor(portal, ms, stepMs = 125) {
  for (let left = ms; left > 0; left -= stepMs) {
    portal.clock.advance(Math.min(left, stepMs));
    await portal.visitor().get('/healthz');
  }
}

/** The same person, on a connection through the proxy. */
function through(proxy, visitor) {
  const twin = proxy.visitor();
  for (const [name, value] of visitor.jar) twin.jar.set(name, value);
  return twin;
}

/** A match against three bots, just past its countdown. */
async function soloMatch(options) {
  const state = watchMatches();
  const portal = await startPortal(options);
  const proxy = await startSilentProxy(portal);
  const ada = portal.visitor();
  const { location: path } = await ada.post('/lights-out/quick');
  const fighter = await enterArena(through(proxy, ada), path);
  portal.clock.advance(3100);
  await fighter.sync();
  const drop = async () => {
    await fighter.drop();
    await listenFor(portal, 250);
  };
  return { portal, proxy, ada, path, fighter, drop, state: state() };
}

test('Phack Man’s time stops within a second of silence, and stays stopped', async () => {
  const portal = await startPortal();
  const proxy = await startSilentProxy(portal);
  const run = await beginRun(portal, proxy.visitor(), { seed: 7 });
  const janitor = await run.connect();
  await listenFor(portal, 3500);
  await janitor.sync();
  expect(janitor.view.phase).toBe('playing');

  proxy.goSilent();
  await listenFor(portal, 1125);
  proxy.deliverHeld();
  await janitor.sync();
  expect(janitor.view.phase).toBe('paused');

  await listenFor(portal, 1000);
  await janitor.sync();
  expect(janitor.view.phase).toBe('paused');
});

test('a server that stands still does not take that for the player’s silence', async () => {
  const { portal, run } = await newRun();
  const janitor = await run.connect();
  await listenFor(portal, 3500);
  portal.clock.freeze(MINUTE_MS);
  await listenFor(portal, 1000);
  await janitor.sync();

  expect(janitor.view.phase).toBe('playing');
});

test('nor does it use up the time that a dropped player has to come back', async () => {
  const { portal, path, people, fighters, pass } = await matchOf(['Ada', 'Ben']);
  await fighters[1].drop();
  await listenFor(portal, 250);
  portal.clock.freeze(MINUTE_MS);
  await pass(100);

  expect((await enterArena(people[1], path)).viewer).toBe(1);
  expect(results(portal)).toEqual([]);
});

test('an attempt that its page gave up, delivered late, does not take the seat', async () => {
  const { portal, path, people, fighters, pass } = await matchOf(['Ada', 'Ben']);
  const cookie = [...people[0].jar].map((pair) => pair.join('=')).join('; ');
  const stale = new WebSocket(`ws://127.0.0.1:${portal.port}${path}/socket`, {
    headers: { cookie },
    autoPong: false,
  });
  await once(stale, 'open');
  stale.terminate();
  await listenFor(portal, 250);
  await pass(31_000);

  expect([fighters[0].view.phase, results(portal)]).toEqual(['playing', []]);
});

test('a room’s page socket answers a ping', async () => {
  const { path, people } = await openRoom();
  const { socket, pushes } = await watchRoom(people[0], path);
  socket.send('ping');

  await expect.poll(() => pushes.at(-1)).toBe('');
});

const losses = {
  close: (_, fighters) => Promise.all(fighters.map((fighter) => fighter.drop())),
  'go silent': (proxy) => proxy.goSilent(),
};

test.each(Object.keys(losses))(
  'if all the sockets %s just before the bell, the match does not count',
  async (loss) => {
    const state = watchMatches();
    const { portal, path, people, pass } = await matchOf(['Ada', 'Ben'], { minutes: 1 });
    state().players[1].hearts -= 1;
    await pass(55_000);
    const proxy = await startSilentProxy(portal);
    const fighters = await Promise.all(people.map((one) => enterArena(through(proxy, one), path)));
    await losses[loss](proxy, fighters);
    await listenFor(portal, 6000, 500);

    expect(results(portal)).toEqual([]);
    expect(await textOf(people[0], path, '#room-chat')).toContain('that match does not count');
  },
);

test('if one player is there for the bell, it counts, whoever leads', async () => {
  const state = watchMatches();
  const { portal, fighters, pass } = await matchOf(['Ada', 'Ben'], { minutes: 1 });
  state().players[1].hearts -= 1;
  await pass(55_000);
  await fighters[0].drop();
  await listenFor(portal, 6000, 500);

  expect(results(portal).map(({ won }) => won)).toEqual([1, 0]);
});

test('if everyone drops, the bots that they leave behind do not beat them', async () => {
  const { portal, path, people, start } = await openRoom();
  await people[0].submit(`${path}/bots`, { skill: 'sleepy' });
  const pages = await Promise.all(people.map((one) => watchRoom(one, path)));
  await start();
  const fighters = await Promise.all(people.map((one) => enterArena(one, path)));
  portal.clock.advance(3100);
  await Promise.all(fighters.map((fighter) => fighter.drop()));
  await listenFor(portal, 35_000, 2500);

  expect(results(portal)).toEqual([]);
  await eventually(() => expect(pages[0].text()).toContain('that match does not count'));
});

test.each([
  ['pauses and leaves', 2],
  ['just leaves', 3],
])('a match against bots waits for a lone player who %s', async (how, pausesLeft) => {
  const { portal, ada, path, drop, state } = await soloMatch();
  if (how === 'pauses and leaves') await ada.submit(`${path}/pause`);
  await drop();
  const { tick } = state;
  portal.clock.advance(2.5 * MINUTE_MS);

  expect([results(portal), state.tick]).toEqual([[], tick]);
  const back = await enterArena(ada, path);
  expect(await textOf(ada, path, '#menu')).toContain(`You have ${pausesLeft} pauses left`);
  await ada.submit(`${path}/resume`);
  portal.clock.advance(100);
  await back.sync();
  expect([back.viewer, back.view.phase]).toEqual([0, 'playing']);
});

test('it stops within a second of their link going silent', async () => {
  const { portal, proxy, state } = await soloMatch();
  proxy.goSilent();
  await listenFor(portal, 1125);

  expect(state.phase).toBe('paused');
});

test('a match that has waited long gives its place to a newcomer, and does not count', async () => {
  const { portal, ada, path, drop } = await soloMatch({ env: { MAX_ROOMS: '1' } });
  const newcomer = async () => (await portal.visitor().post('/lights-out/rooms')).status;
  await drop();
  expect(await newcomer()).toBe(429);
  portal.clock.advance(2.5 * MINUTE_MS);
  expect(await newcomer()).toBe(303);

  expect([(await ada.get(path)).status, results(portal)]).toEqual([404, []]);
});

test('a lone player who keeps a watcher waiting loses their bunk, but not the match', async () => {
  const { portal, path, drop } = await soloMatch();
  const ben = portal.visitor();
  await ben.submit('/rooms/join', { code: path.split('/').at(-1), name: 'Ben' });
  await watchRoom(ben, path);
  await drop();
  await listenFor(portal, PLACE_KEPT_MS - 1000, MINUTE_MS);
  expect((await ben.get(path)).$('#arena')).toHaveLength(1);
  await listenFor(portal, 2000, 500);

  expect(results(portal)).toEqual([]);
  expect(bunksOn(await ben.get(path))[0]).toBe(null);
});

test('leaving does not undo a lone player’s knockout', async () => {
  const { portal, drop, state } = await soloMatch();
  takeOut(state, state.players[0], 'knockout');
  await drop();
  await listenFor(portal, 35_000, 2500);

  expect(results(portal).map(({ won }) => won)).toEqual([0]);
});
