import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CLOSE } from '../../server/arena/protocol/messages.ts';
import { MAX_SOCKETS } from '../../server/http/sockets.ts';
import { MESSAGE_RATE } from '../../server/platform/sockets.ts';
import { enterArena } from '../support/fighter.ts';
import { startHunt } from '../support/hunter.ts';
import { beginRun, newRun } from '../support/janitor.ts';
import { startPortal } from '../support/portal.ts';
import { eventually, openRoom, watchRoom } from '../support/rooms.ts';
import { registeredRoutes } from '../support/routes.ts';
import { HTMX } from '../support/visitor.ts';

/** How many times a request is let through before its first 429, and that refusal. */
async function untilRefused(send) {
  for (let passed = 0; passed < 400; passed++) {
    const { status, headers, $ } = await send(passed);
    if (status === 429) return { passed, wait: Number(headers['retry-after']), $ };
  }
  return { passed: Infinity };
}

test('forty people behind one address can all play everything at once', async () => {
  const portal = await startPortal();
  const party = Array.from({ length: 40 }, () => portal.visitor());
  for (const [number, person] of party.entries()) {
    expect((await person.post('/rooms/join', { code: 'ZZZZ' })).status).toBe(404);
    const wrong = { username: `camper${number}`, password: 'forgotten' };
    expect((await person.post('/sign-in', wrong)).status).toBe(403);
    const hunt = await startHunt(portal, {}, person);
    expect((await hunt.send('commands', { command: 'look' })).status).toBe(200);
    expect((await (await beginRun(portal, person)).connect()).viewer).toBe(0);
    expect((await person.post('/lights-out/quick')).status).toBe(303);
  }
  for (let first = 0; first < party.length; first += 4) {
    const [host, ...guests] = party.slice(first, first + 4);
    const { location: path } = await host.post('/lights-out/rooms');
    for (const guest of guests) {
      await guest.submit('/rooms/join', { code: path });
      await guest.submit(`${path}/chat`, { message: 'Hello' });
      await guest.submit(`${path}/ready`, { ready: 'true' });
    }
    await host.submit(`${path}/start`);
    for (const [seat, person] of [host, ...guests].entries()) {
      await watchRoom(person, path);
      expect((await enterArena(person, path)).viewer).toBe(seat);
    }
  }
});

test('a throttled command acts once when it is sent again, and holds up nobody else', async () => {
  const portal = await startPortal();
  const [hasty, calm] = [await startHunt(portal), await startHunt(portal)];
  const { passed, wait } = await untilRefused(() => hasty.send('pause', { paused: 'false' }));
  expect([passed, wait]).toEqual([300, 10]);
  const command = { command: 'open mailbox', nonce: 'once' };
  const refusal = await hasty.send('commands', command);
  expect(refusal.html).toContain('too many requests. Wait 10 seconds');
  expect((await calm.send('commands', command)).status).toBe(200);
  portal.clock.advance(wait * 1000);
  expect((await hasty.type(command.command, command))('#transcript .echo')).toHaveLength(1);
});

test.each([
  ['chat', 20, ({ people, path }) => people[0].post(`${path}/chat`, { message: 'Hi' }, HTMX)],
  ['new rooms', 30, ({ people }) => people[1].post('/lights-out/rooms')],
  ['new guests', 298, ({ portal }) => portal.visitor().post('/me', { name: 'Owl' })],
  ['exports', 10, ({ people }) => people[0].get('/account/export')],
  ['a password', 10, ({ people }) => people[0].post('/account/password')],
  [
    'passwords, across usernames',
    120,
    ({ people }, n) => people[0].post('/sign-in', { username: `owl${n}`, password: 'guess' }),
  ],
])('%s: %i pass, and the next waits its turn', async (_, allowed, send) => {
  const room = await openRoom();
  const { passed, wait } = await untilRefused((n) => send(room, n));
  expect(passed).toBe(allowed);
  room.portal.clock.advance(wait * 1000);
  expect((await send(room, 0)).status).not.toBe(429);
});

test('wrong room codes count alike on every route, and then hide the right one', async () => {
  const routes = (await registeredRoutes()).filter(({ url }) => url.startsWith('/rooms/:code'));
  const portal = await startPortal();
  const host = portal.visitor();
  // A room does not outlast the windows that pass here, so each has a new one.
  async function nextWindow() {
    portal.clock.advance(60_000);
    const { location: path } = await host.post('/lights-out/rooms');
    const code = path.split('/').at(-1);
    return { path, code, wrong: code === 'BBBB' ? 'CCCC' : 'BBBB' };
  }
  const ask = (person, { method, url, websocket }, tried) => {
    const address = url.replace(':code', tried);
    if (!websocket) return person[method.toLowerCase()](address);
    return person.socket(address).then(
      () => ({ status: 101 }),
      () => person.get(address),
    );
  };
  const stranger = portal.visitor();
  await stranger.post('/me', { name: 'Eve' });
  for (const route of routes) {
    const { code, wrong } = await nextWindow();
    expect((await untilRefused(() => ask(stranger, route, wrong))).passed).toBeLessThanOrEqual(20);
    expect((await ask(stranger, route, code)).status, route.url).toBe(429);
  }
  const code = (await host.post('/lights-out/rooms')).location.split('/').at(-1);
  const refused = await stranger.post('/rooms/join', { code });
  expect([refused.status, refused.$('[name=code]').val()]).toEqual([429, code]);
  await portal.visitor().submit('/rooms/join', { code });

  // Dropping the cookie only moves the count to the address, and never troubles a room's members.
  const { path, wrong } = await nextWindow();
  const guess = () => portal.visitor().post('/rooms/join', { code: wrong });
  expect((await untilRefused(guess)).passed).toBe(200);
  expect((await host.get(path)).status).toBe(200);
});

test.each([
  ['on', CLOSE.tooFast],
  ['off', undefined],
])('with RATE_LIMIT=%s, a flood of messages ends in close code %s', async (RATE_LIMIT, code) => {
  const portal = await startPortal({ env: { RATE_LIMIT } });
  const janitor = await (await beginRun(portal, portal.visitor())).connect();
  for (let sent = 0; sent < MESSAGE_RATE.max; sent++) await janitor.sync();
  expect(await janitor.sync()).toBe(code);
});

test('a socket that sends on every tick is never cut off', async () => {
  const { portal, visitor, run } = await newRun();
  const janitor = await run.connect();
  await visitor.post(`${run.path}/pause`);
  for (let tick = 0; tick < MESSAGE_RATE.max; tick++) {
    expect(await janitor.hold({}, 1)).toBeUndefined();
    portal.clock.advance(1000 / 60);
  }
});

test('a player has only so many sockets, and closing one frees its place', async () => {
  const { path, people } = await openRoom();
  const open = (person) => person.socket(`${path}/live`);
  const tries = Array.from({ length: MAX_SOCKETS.perPlayer + 5 }, () => open(people[0]));
  const opened = (await Promise.allSettled(tries)).flatMap(({ value }) => value ?? []);
  expect(opened).toHaveLength(MAX_SOCKETS.perPlayer);
  await open(people[1]);
  opened[0].close();
  await once(opened[0], 'close');
  await eventually(() => open(people[0]));
});

test('a window lasts as long as it says, however the host’s clock is set', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { portal, path, people } = await openRoom();
  const chat = () => people[0].post(`${path}/chat`, { message: 'Hi' }, HTMX);
  await chat();
  vi.setSystemTime(Date.now() - 3_600_000);
  portal.clock.stepWallClock(-3_600_000);
  expect((await untilRefused(chat)).wait).toBe(10);
  portal.clock.advance(10_000);
  expect((await chat()).status).toBe(200);
});
