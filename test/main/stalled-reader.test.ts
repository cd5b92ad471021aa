import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { basicAuth } from '../support/admin.ts';
import { runCurfew } from '../support/process.ts';
import { createVisitor } from '../support/visitor.ts';

const ADMIN_PASSWORD = 'a long enough password';
/** Enough to ask for over 100 MB, if the server would go on queueing it. */
const MAX_ROUNDS = 200;
/** The heap grows by tens of megabytes under any traffic, before it is first collected. */
const MAX_GROWTH_BYTES = 80 * 2 ** 20;

function askForPongs({ socket }) {
  for (let count = 0; count < 5000; count++) socket.ping(Buffer.alloc(125));
}

/** A page is sent each line once, which is 5 KB. */
async function chatAtLength({ visitor, path }) {
  for (let count = 0; count < 100; count++) {
    await visitor.post(`${path}/chat`, { message: '👨‍👩‍👧‍👦'.repeat(200) });
  }
}

test.each([
  ['a Lights Out arena', '/lights-out/quick', 'socket', askForPongs],
  ['a Phack Man arena', '/phack-man/runs', 'socket', askForPongs],
  ['a quiet lobby', '/lights-out/rooms', 'live', askForPongs],
  ['a busy lobby', '/lights-out/rooms', 'live', chatAtLength],
])('a reader that stalls in %s is cut off before memory grows', async (_, start, name, provoke) => {
  const origin = await runCurfew([], { RATE_LIMIT: 'off', ADMIN_PASSWORD }).origin();
  const visitor = createVisitor(origin);
  async function measure() {
    const { html } = await visitor.get('/admin/metrics', basicAuth(ADMIN_PASSWORD));
    const read = (metric) => Number(html.match(new RegExp(`^${metric} (.*)`, 'm'))[1]);
    return { sockets: read('curfew_sockets'), bytes: read('process_resident_memory_bytes') };
  }

  const { location: path } = await visitor.post(start);
  const socket = new WebSocket(`${origin.replace('http', 'ws')}${path}/${name}`, {
    headers: { cookie: `curfew_player=${visitor.jar.get('curfew_player')}` },
  });
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  socket.on('error', () => {}).pause();

  const before = await measure();
  let now = before;
  for (let round = 0; round < MAX_ROUNDS && now.sockets > 0; round++) {
    await provoke({ socket, visitor, path });
    // An unasked pong satisfies the heartbeat, so that only the backlog can end this socket.
    await new Promise((resolve) => socket.pong('', true, resolve));
    now = await measure();
    expect(now.bytes - before.bytes).toBeLessThan(MAX_GROWTH_BYTES);
  }
  expect([before.sockets, now.sockets]).toEqual([1, 0]);
});
