import { expect, onTestFinished, test, vi } from 'vitest';
import { RECALL_GRACE_MS } from '../../server/arena/host.ts';
import { ByteWriter } from '../../server/arena/protocol/bytes.ts';
import {
  ASK_PORTAL,
  CLOSE,
  encodeFrame,
  encodeGreeting,
  MESSAGE,
  PROTOCOL_VERSION,
} from '../../server/arena/protocol/messages.ts';
import { longestSilenceMs, PAGE_PATIENCE } from '../../server/arena/protocol/silence.ts';
import { ArenaSocket } from '../../static/arena/arena-socket.ts';
import { LONGEST_RETRY_MS } from '../../static/arena/link.ts';
import { manualClock } from '../support/clock.ts';
import { walkersWire } from './walkers.ts';

function linked() {
  const clock = manualClock();
  const sockets = [];
  const open = () => {
    const sent = [];
    sockets.push({ sent, send: (bytes) => sent.push(bytes.slice()), close: vi.fn() });
    return sockets.at(-1);
  };
  const listener = { onGreeting: vi.fn(), onFrame: vi.fn() };
  const link = new ArenaSocket(open, walkersWire, clock, listener);
  const deliver = (bytes) => sockets.at(-1).onmessage({ data: bytes.slice().buffer });
  const greet = (versions) => {
    const greeting = { protocolVersion: PROTOCOL_VERSION, gameVersion: 7, viewer: 'onlooker' };
    deliver(encodeGreeting({ ...greeting, ...versions }, new ByteWriter(8)));
  };
  const hangUp = (code) => sockets.at(-1).onclose({ code });
  return { clock, sockets, listener, link, deliver, greet, hangUp };
}

test('once onGreeting it is live, and passes frames on', () => {
  const { link, listener, deliver, greet } = linked();
  expect(link.state).toBe('connecting');
  greet();
  const frame = { tick: 9, lastInput: 2, view: -5 };
  deliver(encodeFrame(frame, walkersWire.viewWriter(), new ByteWriter(16)));
  expect(link.state).toBe('live');
  expect(listener.onGreeting.mock.calls).toEqual([['onlooker']]);
  expect(listener.onFrame.mock.calls).toEqual([[frame]]);
});

test('it times the round trip', () => {
  const { clock, sockets, link, deliver, greet } = linked();
  clock.advance(500);
  greet();
  clock.advance(42);
  deliver(sockets[0].sent[0].with(0, MESSAGE.pong));
  expect(link.pingMs).toBe(42);
});

test.each([{ protocolVersion: 99 }, { gameVersion: 99 }])('%o asks for a reload', (versions) => {
  const { clock, sockets, link, greet } = linked();
  greet(versions);
  clock.advance(60_000);
  expect(link.state).toBe('outdated');
  expect(sockets).toHaveLength(1);
});

test.each(['replaced', 'over', 'failed'])('it stays down when %s', (reason) => {
  const { clock, sockets, link, hangUp } = linked();
  hangUp(CLOSE[reason]);
  clock.advance(60_000);
  expect(link.state).toBe(reason);
  expect(sockets).toHaveLength(1);
});

test.each([1006, CLOSE.tooSlow])('it comes back after close code %i', (code) => {
  const { clock, link, greet, hangUp } = linked();
  greet();
  hangUp(code);
  expect(link.state).toBe('reconnecting');
  clock.advance(250);
  greet();
  expect(link.state).toBe('live');
});

test('a restart stays the reason until the server is back', () => {
  const { clock, link, greet, hangUp } = linked();
  for (const code of [CLOSE.stopping, 1006]) {
    hangUp(code);
    clock.advance(500);
    expect(link.state).toBe('restarting');
  }
  greet();
  expect(link.state).toBe('live');
});

test('each failure waits longer, up to a limit', () => {
  const { clock, sockets, hangUp } = linked();
  const waits = Array.from({ length: 9 }, (_, attempt) => {
    hangUp(1006);
    const since = clock.monotonic();
    while (sockets.length === attempt + 1) clock.advance(1);
    return clock.monotonic() - since;
  });
  expect(waits[0]).toBeLessThanOrEqual(250);
  expect(waits.at(-1)).toBeGreaterThanOrEqual(LONGEST_RETRY_MS / 2);
  expect(Math.max(...waits)).toBeLessThanOrEqual(LONGEST_RETRY_MS);
});

test('a socket that goes silent is given up', () => {
  const { clock, sockets, link, greet } = linked();
  greet();
  clock.advance(longestSilenceMs(PAGE_PATIENCE));
  expect(link.state).toBe('reconnecting');
  expect(sockets[0].close).toHaveBeenCalled();
});

test('closing it ends a wait to reconnect', () => {
  const { clock, sockets, link, hangUp } = linked();
  hangUp(1006);
  link.close();
  clock.advance(60_000);
  expect(sockets).toHaveLength(1);
});

test('a check ends a wait to reconnect, and the waits start short again', () => {
  const { clock, sockets, link, hangUp } = linked();
  for (let attempt = 0; attempt < 6; attempt++) {
    if (attempt > 0) clock.advance(LONGEST_RETRY_MS);
    hangUp(1006);
  }
  link.check();
  expect(sockets).toHaveLength(7);
  hangUp(1006);
  clock.advance(250);
  expect(sockets).toHaveLength(8);
  clock.advance(LONGEST_RETRY_MS);
  expect(sockets).toHaveLength(8);
});

test('a check does not take the seat back from a second tab', () => {
  const { sockets, link, hangUp } = linked();
  hangUp(CLOSE.replaced);
  link.check();
  expect([link.state, sockets.length]).toEqual(['replaced', 1]);
});

const doubts = {
  'a check': ({ link }) => link.check(),
  'a sleep': ({ clock }) => {
    const { now } = clock;
    clock.now = () => now() + 60_000;
    clock.advance(PAGE_PATIENCE.beatMs);
  },
};

test.each(Object.keys(doubts))('after %s, one ping decides whether the socket is kept', (doubt) => {
  const states = [true, false].map((answers) => {
    const page = linked();
    page.greet();
    doubts[doubt](page);
    if (answers) page.deliver(page.sockets[0].sent.at(-1).with(0, MESSAGE.pong));
    page.clock.advance(PAGE_PATIENCE.beatMs);
    return page.link.state;
  });
  expect(states).toEqual(['live', 'reconnecting']);
});

const NODE_URL = 'wss://node.test/?ticket=1';

/** A link whose portal has sent it on to a node. */
function onNode() {
  const all = linked();
  const urls = [];
  class NodeSocket {
    send = vi.fn();
    close = vi.fn();
    constructor(url) {
      urls.push(url);
      all.sockets.push(this);
    }
  }
  vi.stubGlobal('WebSocket', NodeSocket);
  onTestFinished(() => void vi.unstubAllGlobals());
  const say = (text) => all.sockets.at(-1).onmessage({ data: text });
  say(NODE_URL);
  return { ...all, urls, say };
}

test('it follows a ticket, and asks the portal again if the node cannot be reached', () => {
  const { clock, sockets, link, urls, say, greet, hangUp } = onNode();
  expect([link.state, urls, sockets[0].onclose]).toEqual(['connecting', [NODE_URL], null]);
  hangUp(1006);
  clock.advance(250);
  expect([link.state, sockets.length, urls.length]).toEqual(['reconnecting', 3, 1]);
  say(NODE_URL);
  greet();
  expect(link.state).toBe('live');
});

test('told to ask the portal, it plays on until the portal answers, and leaves no gap', () => {
  const { clock, sockets, link, listener, say, greet } = onNode();
  greet();
  say(ASK_PORTAL);
  expect([link.state, sockets.length]).toEqual(['live', 3]);

  greet({ viewer: 1 });
  expect([link.state, listener.onGreeting.mock.lastCall]).toEqual(['live', [1]]);
  expect(sockets[1].close).not.toHaveBeenCalled();
  clock.advance(RECALL_GRACE_MS);
  expect(sockets[1].close).toHaveBeenCalled();
});
