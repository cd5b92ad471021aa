import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { between, seedRandom } from '../../server/games/kit/random.ts';

/** A message is noticed at most this long after it was sent, which adds to its delay. */
const STEP_MS = 5;

/**
 * A websocket proxy in front of the portal. Each way, a message takes half of `roundTripMs` and up
 * to `jitterMs` more, in order. Delays run on the portal's manual clock, so a seed always plays
 * out the same, however busy the machine. Move that clock with the proxy's `advance`.
 */
export async function startLaggyProxy(portal, { roundTripMs = 150, jitterMs = 40, seed = 1 } = {}) {
  const { clock } = portal;
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const ends = new Set();
  const opening = [];
  let pipes = 0;

  function pipe(from, to) {
    const random = seedRandom(seed * 1000 + pipes++);
    const inFlight = [];
    const later = (deliver) => {
      inFlight.push(deliver);
      clock.after(roundTripMs / 2 + between(random, 0, jitterMs), () => inFlight.shift()());
    };
    ends.add(from);
    from.on('message', (data, binary) => later(() => to.send(data, { binary })));
    from.on('close', (code) => {
      ends.delete(from);
      // Lower codes include those that only report a lost connection, and cannot be sent.
      later(() => (code >= 4000 ? to.close(code) : to.terminate()));
    });
  }

  server.on('connection', (near, { url, headers: { cookie } }) => {
    const far = new WebSocket(`ws://127.0.0.1:${portal.port}${url}`, { headers: { cookie } });
    opening.push(once(far, 'open'));
    pipe(near, far);
    pipe(far, near);
  });

  /** Resolves once every socket's other end has read all that was sent, and been heard out. */
  async function settle() {
    while (opening.length > 0) await opening.shift();
    await Promise.all([...ends].map(heardOut));
  }

  function cut() {
    for (const end of ends) end.terminate();
  }

  onTestFinished(() => {
    cut();
    server.close();
  });
  await once(server, 'listening');

  return {
    /** Breaks every connection, as a lost network does. */
    cut,
    /** A visitor's socket through the proxy, with a browser's interface. */
    socket(visitor, path) {
      const cookie = [...visitor.jar].map((pair) => pair.join('=')).join('; ');
      const url = `ws://127.0.0.1:${server.address().port}${path}`;
      const socket = new WebSocket(url, { headers: { cookie } });
      opening.push(once(socket, 'open'));
      ends.add(socket.on('close', () => ends.delete(socket)));
      return socket;
    },
    async advance(ms) {
      const steps = Math.ceil(ms / STEP_MS);
      await settle();
      for (let step = 0; step < steps; step++) {
        clock.advance(ms / steps);
        await settle();
      }
    },
  };
}

/** A pong comes after everything that was sent before it. */
function heardOut(socket) {
  return new Promise((resolve) => {
    const done = () => resolve(void socket.off('pong', done).off('close', done));
    socket.on('pong', done).on('close', done).ping();
  });
}
