import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { Client } from 'undici';
import { expect, onTestFinished, test } from 'vitest';
import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import { CLOSE, MESSAGE } from '../../server/arena/protocol/messages.ts';
import { RADLEY_FOLDER } from '../../server/games/hunt/houses/folder.ts';
import { lightsOutWire } from '../../server/games/lights-out/rules/wire.ts';
import { phackManWire } from '../../server/games/phack-man/rules/wire/codec.ts';
import { badBody, badForm, badText, matchesIn, oddHeaders } from '../support/bad-input.ts';
import { listedNodes } from '../support/nodes.ts';
import { startPortal } from '../support/portal.ts';
import { runCurfew } from '../support/process.ts';
import { registeredRoutes } from '../support/routes.ts';
import { sweep } from '../support/sweep.ts';
import { createVisitor, HTMX } from '../support/visitor.ts';

const ADMIN_PASSWORD = 'a long enough password';
const LONG = { timeout: 600_000 };
const samples = (arbitrary, seed, numRuns) =>
  fc.sample(arbitrary, { seed, numRuns, unbiased: true });

/** The real process, which must still be well at the end and must have logged no fault. */
async function whileRunning(fuzz) {
  const curfew = runCurfew([], { RATE_LIMIT: 'off', ADMIN_PASSWORD });
  const origin = await curfew.origin();
  await fuzz(origin);
  expect.soft((await createVisitor(origin).get('/healthz')).status).toBe(200);
  curfew.child.kill('SIGTERM');
  const { code, stdout, stderr } = await curfew.ended;
  expect(stderr).toBe('');
  expect(stdout).not.toMatch(/error/i);
  expect(code).toBe(0);
}

let housesMade = 0;

/** An admin who also has one of everything, and the real addresses that go with that. */
async function playerWithEverything(origin) {
  const visitor = createVisitor(origin);
  const begin = async (path, fields) => (await visitor.post(path, fields)).location;
  const hunt = await begin('/hunt/runs', { difficulty: 'easy' });
  await visitor.post(`${hunt}/saves`);
  await visitor.post(`${await begin('/phack-man/runs')}/give-up`);
  const [run, room] = [await begin('/phack-man/runs'), await begin('/lights-out/rooms')];
  // The fuzzing may hide a house, and then its twin could not be published.
  const title = `House number ${++housesMade}`;
  const house = (await begin('/hunt/houses', { title })).replace('/edit', '');
  const code = (await begin(`${house}/publish`)).replace('/h/', '');
  await visitor.post('/admin/login', { password: ADMIN_PASSWORD });
  const save = (await visitor.get('/hunt')).html.match(/\/hunt\/saves\/\d+/)[0];
  return {
    cookie: [...visitor.jar].map((pair) => pair.join('=')).join('; '),
    addressOf: (url) =>
      url
        .replace('/hunt/runs/:id', hunt)
        .replace('/hunt/saves/:id', save)
        .replace('/hunt/houses/:id', house)
        .replace(/(?<=\/(h|houses)\/):code/, code)
        .replace('/phack-man/runs/:id', run)
        .replace('/rooms/:code', room)
        .replace('/nodes/:id', '/nodes/serving')
        .replace(/:game(\(.*\))?/, 'phack-man')
        .replace(/:\w+(\(.*\))?|\*/, '1'),
  };
}

/** Sends bad requests to each route. Gives those that got a 5xx, and every status seen. */
async function fuzzRoutes(origin, routes) {
  const requests = fc.record({
    query: badForm,
    post: badBody,
    headers: oddHeaders,
    parameter: fc.option(badText, { freq: 2 }),
  });
  const client = new Client(origin);
  onTestFinished(() => client.destroy());
  const faults = [];
  const statuses = new Set();
  let player = await playerWithEverything(origin);
  for (const [seed, { method, url }] of routes.entries()) {
    let hasActed = false;
    for (const [index, { query, post, headers, parameter }] of samples(
      requests,
      seed,
      sweep(240).length,
    ).entries()) {
      const path =
        parameter === null || index % 2
          ? player.addressOf(url)
          : url.replace(/:\w+(\(.*\))?|\*/, parameter);
      const { statusCode, body } = await client.request({
        method,
        path: method === 'GET' ? `${path}?${query}` : path,
        body: method === 'GET' ? undefined : post.body,
        headers: { cookie: player.cookie, 'content-type': post.type, ...headers },
      });
      await body.dump();
      statuses.add(statusCode);
      hasActed ||= method === 'POST' && statusCode < 400;
      if (statusCode >= 500) faults.push(`${method} ${url}, request ${index}: ${statusCode}`);
    }
    // What went through may have left the room, ended the run or signed out.
    if (hasActed) player = await playerWithEverything(origin);
  }
  return { faults, statuses };
}

test('no request to any route gets a 5xx', LONG, async () => {
  const routes = await registeredRoutes();
  await whileRunning(async (origin) => {
    const { faults, statuses } = await fuzzRoutes(origin, routes);
    expect.soft(faults).toEqual([]);
    expect([...statuses]).toEqual(expect.arrayContaining([200, 303, 400, 404, 413, 415, 422]));
  });
});

test('nor does one to the routes that only a portal with nodes has', LONG, async () => {
  const routes = (await registeredRoutes()).filter(({ url }) => url.startsWith('/admin/nodes'));
  const env = { RATE_LIMIT: 'off', ADMIN_PASSWORD };
  const { origin } = await startPortal({ env, nodes: listedNodes() });
  const { faults, statuses } = await fuzzRoutes(origin, routes);
  expect([faults, statuses.has(200)]).toEqual([[], true]);
});

test('the hunt answers any command', LONG, async () => {
  const keys = matchesIn(RADLEY_FOLDER, /"([a-z_ ]{1,24})"/g).map((key) =>
    key.replaceAll('_', ' '),
  );
  const word = fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom(...keys) },
    {
      weight: 2,
      arbitrary: fc.constantFrom(
        ...'take drop all it except and then . , " again undo save load say go n e'.split(' '),
      ),
    },
    fc.constantFrom(
      'constructor',
      '__proto__',
      '\0',
      '\ud800',
      '9'.repeat(30),
      '{clue:x}',
      '[a|b]',
      '$&',
    ),
    fc.string({ unit: 'binary', maxLength: 8 }),
  );
  const command = fc.array(word, { maxLength: 6 }).map((words) => words.join(' '));
  await whileRunning(async (origin) => {
    for (const seed of sweep(40)) {
      const visitor = createVisitor(origin);
      const { location } = await visitor.post('/hunt/runs', { difficulty: 'normal', seed });
      for (const text of samples(command, seed, 75)) {
        const { status } = await visitor.post(`${location}/commands`, { command: text }, HTMX);
        expect([200, 409, 422], JSON.stringify(text)).toContain(status);
      }
    }
  });
});

const anyMessage = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.uint8Array({ minLength: 1025, maxLength: 1100 }),
  fc.tuple(fc.nat(6), fc.uint8Array()).map(([kind, rest]) => Uint8Array.of(kind, ...rest)),
);

test.each([
  ['/lights-out/quick', lightsOutWire],
  ['/phack-man/runs', phackManWire],
])('a game begun at %s runs on, whatever its socket is sent', LONG, async (start, wire) => {
  // Well-framed noise gets past the decoder and into the rules. Small numbers mean the most there.
  const length = 4 + 3 * wire.inputBytes;
  const byte = fc.oneof(fc.nat(255), fc.nat(20));
  const noise = fc
    .array(byte, { minLength: length, maxLength: length })
    .map((bytes) => Uint8Array.of(MESSAGE.inputs, ...bytes));
  await whileRunning(async (origin) => {
    async function fuzz(seed) {
      const visitor = createVisitor(origin);
      const { location } = await visitor.post(start, { seed });
      // Sent as fast as they are played: the countdown, then some seconds of play.
      const batches = samples(noise, seed, 160);
      const socket = await visitor.socket(`${location}/socket`);
      const closed = once(socket, 'close');
      for (const batch of batches) {
        socket.send(batch);
        await setTimeout(3 * TICK_MS);
      }
      socket.close(1000);
      expect([1000, CLOSE.over]).toContain((await closed)[0].code);

      for (const message of samples(anyMessage, seed, 30)) {
        const socket = await visitor.socket(`${location}/socket`);
        socket.send(message);
        socket.close(1000);
        expect((await once(socket, 'close'))[0].code).not.toBe(CLOSE.failed);
      }
      expect((await visitor.get(location)).status).toBe(200);
    }
    await Promise.all(sweep(5).map(fuzz));
  });
});

test('a lobby takes no notice of what its socket is sent', LONG, async () => {
  await whileRunning(async (origin) => {
    const visitor = createVisitor(origin);
    const { location } = await visitor.post('/lights-out/rooms');
    for (const message of samples(anyMessage, 0, sweep(300).length)) {
      const socket = await visitor.socket(`${location}/live`);
      socket.send(message);
      socket.close(1000);
      await once(socket, 'close');
    }
    expect((await visitor.get(location)).$('#room-chat li')).toHaveLength(1);
  });
});
