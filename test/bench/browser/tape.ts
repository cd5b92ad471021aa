import { TICK_MS, ticksIn } from '../../../server/arena/protocol/arena-game.ts';
import { ByteWriter } from '../../../server/arena/protocol/bytes.ts';
import {
  encodeFrame,
  encodeGreeting,
  PROTOCOL_VERSION,
  TICKS_PER_FRAME,
} from '../../../server/arena/protocol/messages.ts';

/** Confirms whatever the page has sent, so that its player goes where the tape says. */
const EVERY_INPUT = 2 ** 32 - 1;

/** The messages that a socket would carry for a scene, which yields a view for each tick. */
export function record(scene, wire, seconds) {
  const [out, write] = [new ByteWriter(64 * 1024), wire.viewWriter()];
  const greeting = { protocolVersion: PROTOCOL_VERSION, gameVersion: wire.version, viewer: 0 };
  const tape = [[...encodeGreeting(greeting, out)]];
  for (let tick = 0; tick < ticksIn(seconds); tick++) {
    const view = scene.next().value;
    if (tick % TICKS_PER_FRAME > 0) continue;
    tape.push([...encodeFrame({ tick, lastInput: EVERY_INPUT, view }, write, out)]);
  }
  return tape;
}

/**
 * Gives the page an arena socket that plays a tape in real time. `playTape()` starts it on a new
 * connection, and resolves at its end. This is text, since tsx adds helpers to compiled functions.
 */
export function loadTape(page, tape) {
  return page.addInitScript(`{
    const tape = ${JSON.stringify(tape)}.map((bytes) => new Uint8Array(bytes).buffer);
    let socket, connected;
    window.WebSocket = new Proxy(WebSocket, {
      construct(Real, [url, ...rest]) {
        if (!String(url).endsWith('/socket')) return new Real(url, ...rest);
        connected?.();
        return (socket = Object.assign(new EventTarget(), { send() {}, close() {} }));
      },
    });
    window.playTape = async () => {
      await new Promise((resolve) => {
        connected = resolve;
        socket.onclose?.({ code: 1006 });
      });
      const beganMs = performance.now();
      for (const [index, data] of tape.entries()) {
        const waitMs = beganMs + index * ${TICKS_PER_FRAME * TICK_MS} - performance.now();
        if (waitMs > 0) await new Promise((resolve) => setTimeout(resolve, waitMs));
        socket.onmessage({ data });
      }
    };
  }`);
}
