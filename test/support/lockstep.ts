import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import { ByteReader, ByteWriter } from '../../server/arena/protocol/bytes.ts';
import { decodeFrame, encodePing, MESSAGE } from '../../server/arena/protocol/messages.ts';
import { manualClock } from './clock.ts';

/** No clock of the page's own reaches this stamp. */
const STAMP = 2 ** 32 - 1;

/** Keeps rounding from fitting one tick more into a frame. */
const ROUNDING_MS = 0.001;

/**
 * Stops time in an arena's page, so that it and the portal move only when told to, and the same keys
 * give the same game on any machine. Call it before the page loads. `view` is read off the page's socket.
 *
 * Each message of the arena's socket takes half of `roundTripMs`, and then waits for the next frame.
 *
 * Playwright's own clock draws a frame every 16 ms, which is too slow for minutes of play.
 */
export async function inLockstep(portal, page, wire, roundTripMs = 0) {
  const [ping, pong] = ['ping', 'pong'].map((kind) => [
    ...encodePing({ kind, stamp: STAMP }, new ByteWriter(8)),
  ]);
  await page.addInitScript(
    `(${takeOverTime})((${manualClock})(), [${ping}], '${pong}', ${roundTripMs / 2})`,
  );
  let readView = null;
  let owedTicks = 0;

  function read(message) {
    const bytes = new ByteReader(Uint8Array.from(message.split(',')));
    const kind = bytes.u8();
    if (kind === MESSAGE.greeting) readView = wire.viewReader();
    if (kind === MESSAGE.frame) lockstep.view = decodeFrame(bytes, readView).view;
  }

  const lockstep = {
    view: undefined,
    /** Waits, with time stopped, for a newly loaded page's socket. */
    async greeted() {
      readView = null;
      while (!readView) await lockstep.catchUp();
    },
    /** The page plays these ticks in one frame, with whatever keys are down. */
    async runPage(ticks) {
      owedTicks += ticks;
      await page.evaluate((ms) => window.lockstep.frame(ms), ticks * TICK_MS - ROUNDING_MS);
    },
    /** The portal plays as many ticks as the page has, and the page hears of them. */
    async catchUp() {
      portal.clock.advance(owedTicks * TICK_MS);
      await lockstep.hear();
    },
    /** For a page whose ticks the portal has played along with another's. */
    async hear() {
      owedTicks = 0;
      for (const message of await page.evaluate(() => window.lockstep.hear())) read(message);
    },
    /** Stops waiting on a socket that has gone silent. The page is not told. */
    forgetSocket: () => page.evaluate(() => window.lockstep.forgetSocket()),
    async run(ticks) {
      await lockstep.runPage(ticks);
      await lockstep.catchUp();
    },
  };
  return lockstep;
}

/** Several pages play the same ticks. */
export async function runTogether([first, ...others], ticks) {
  await Promise.all([first, ...others].map((lockstep) => lockstep.runPage(ticks)));
  await first.catchUp();
  await Promise.all(others.map((lockstep) => lockstep.hear()));
}

/** Runs in the page. */
function takeOverTime(clock, ping, pong, lagMs) {
  const timers = [];
  const painters = [];
  const heard = [];
  let socket = null;
  let answered = () => {};

  performance.now = clock.monotonic;
  window.setTimeout = (task, delayMs = 0) => timers.push(clock.after(delayMs, task));
  window.clearTimeout = (id) => timers[id - 1]?.();
  window.requestAnimationFrame = (paint) => painters.push(paint);
  const { send } = WebSocket.prototype;
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      // A party's page has a second socket, for its room.
      if (!this.url.endsWith('/socket')) return;
      socket = this;
      if (lagMs > 0) this.send = (bytes) => sendLate(this, bytes.slice());
      this.addEventListener('close', () => answered());
      this.addEventListener('message', (event) => {
        const { data, isTrusted } = event;
        const message = new Uint8Array(data).join();
        if (message !== pong && !(lagMs > 0 && isTrusted)) return void heard.push(message);
        event.stopImmediatePropagation();
        if (message === pong) answered();
        else clock.after(lagMs, () => this.dispatchEvent(new MessageEvent('message', { data })));
      });
    }
  };

  function sendLate(to, bytes) {
    clock.after(lagMs, () => to.readyState === WebSocket.OPEN && send.call(to, bytes));
  }

  /** Resolves once each side has read all that the other sent. */
  const sync = () =>
    new Promise((resolve) => {
      answered = resolve;
      if (socket?.readyState === WebSocket.OPEN) send.call(socket, Uint8Array.from(ping));
      else resolve();
    });

  window.lockstep = {
    frame(ms) {
      clock.advance(ms);
      for (const paint of painters.splice(0)) paint(clock.monotonic());
      return sync();
    },
    forgetSocket() {
      socket = null;
    },
    hear: () => sync().then(() => heard.splice(0)),
  };
}
