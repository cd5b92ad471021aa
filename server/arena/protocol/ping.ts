import type { ByteReader, ByteWriter } from './bytes.ts';
import { MESSAGE } from './envelope.ts';

/**
 * Script cannot see a websocket's own pings, so a page times the round trip with these.
 * A pong repeats the stamp of the ping that it answers.
 */
interface Ping {
  kind: 'ping' | 'pong';
  stamp: number;
}

export function encodePing(ping: Ping, out: ByteWriter): Uint8Array<ArrayBuffer> {
  return out.reset().u8(MESSAGE[ping.kind]).u32(ping.stamp).bytes;
}

export function decodePingStamp(bytes: ByteReader): number {
  return bytes.u32();
}
