import { ByteReader, ByteWriter } from '../../server/arena/protocol/bytes.ts';
import {
  ASK_PORTAL,
  decodeFrame,
  decodeGreeting,
  encodeInputs,
  encodePing,
  MESSAGE,
} from '../../server/arena/protocol/messages.ts';
import { lightsOutWire } from '../../server/games/lights-out/rules/wire.ts';

const AT_REST = { moveX: 0, moveY: 0, sprint: false, aim: 0, throw: false, toggleLight: false };

/** A visitor on an arena's socket, who knows only what its frames say. */
export async function enterArena(visitor, path, wire = lightsOutWire, atRest = AT_REST) {
  const readView = wire.viewReader();
  const out = new ByteWriter(1024);
  let sentInputs = 0;
  let answered = () => {};
  let socket = null;
  let nodeUrl = null;

  const fighter = {
    viewer: undefined,
    view: undefined,
    frameCount: 0,
    closed: undefined,
    /** Its node has told it to ask the portal again. */
    isRecalled: false,
    /** Asks for the same thing on each of several ticks. */
    hold(input, ticks) {
      const inputs = Array(ticks).fill({ ...atRest, ...input });
      socket.send(encodeInputs({ first: sentInputs + 1, inputs }, wire, out).slice());
      sentInputs += ticks;
      return fighter.sync();
    },
    /** Resolves once each side has read all that the other sent. */
    sync() {
      socket.send(encodePing({ kind: 'ping', stamp: 0 }, out).slice());
      const pong = new Promise((resolve) => {
        answered = resolve;
      });
      return Promise.race([pong, fighter.closed]);
    },
    drop() {
      socket.close();
      return fighter.closed;
    },
  };

  function receive(data) {
    if (data === ASK_PORTAL) fighter.isRecalled = true;
    else if (typeof data === 'string') nodeUrl = data;
    else read(data);
  }

  function read(data) {
    const bytes = new ByteReader(new Uint8Array(data));
    const kind = bytes.u8();
    if (kind === MESSAGE.greeting) fighter.viewer = decodeGreeting(bytes).viewer;
    if (kind === MESSAGE.frame) {
      fighter.view = decodeFrame(bytes, readView).view;
      fighter.frameCount += 1;
    }
    if (kind === MESSAGE.pong) answered();
  }

  async function open(address) {
    socket = await visitor.socket(address, receive);
    fighter.closed = new Promise((resolve) =>
      socket.addEventListener('close', ({ code }) => resolve(code)),
    );
    await fighter.sync();
  }

  await open(`${path}/socket`);
  if (nodeUrl) await open(nodeUrl);
  return fighter;
}
