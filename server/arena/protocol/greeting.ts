import type { Viewer } from './arena-game.ts';
import type { ByteReader, ByteWriter } from './bytes.ts';
import { MESSAGE } from './envelope.ts';

/** The server's first message. Its layout never changes, so a page of any age can read it. */
interface Greeting {
  protocolVersion: number;
  gameVersion: number;
  viewer: Viewer;
}

const ONLOOKER = 255;

export function encodeGreeting(greeting: Greeting, out: ByteWriter): Uint8Array<ArrayBuffer> {
  return out
    .reset()
    .u8(MESSAGE.greeting)
    .u16(greeting.protocolVersion)
    .u16(greeting.gameVersion)
    .u8(greeting.viewer === 'onlooker' ? ONLOOKER : greeting.viewer).bytes;
}

export function decodeGreeting(bytes: ByteReader): Greeting {
  const protocolVersion = bytes.u16();
  const gameVersion = bytes.u16();
  const seat = bytes.u8();
  return { protocolVersion, gameVersion, viewer: seat === ONLOOKER ? 'onlooker' : seat };
}
