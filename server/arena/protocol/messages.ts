import type { ArenaWire, Viewer, ViewWriter } from './arena-game.ts';
import type { ByteReader, ByteWriter } from './bytes.ts';

/** Raised whenever a message in this file changes meaning, so that an open page knows to reload. */
export const PROTOCOL_VERSION = 1;

/** The first byte of every message. A decoder starts after it. */
export const MESSAGE = { greeting: 1, frame: 2, inputs: 3, ping: 4, pong: 5 } as const;

/**
 * Text moves a page to another socket. The portal sends the address of the node that has its arena,
 * and a node sends this to have it ask the portal again.
 */
export const ASK_PORTAL = '';

/** A room's page asks for this on its HTML socket, and then gets long messages gzipped. */
export const GZIP_SUBPROTOCOL = 'gzip';

/** The server offers each socket a frame on every third tick: 20 a second. */
export const TICKS_PER_FRAME = 3;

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

/** What one viewer may know after one tick. */
export interface Frame<View> {
  /** The runner's count, which keeps going while a game is paused. */
  tick: number;
  /** The number of this socket's last input that the view includes, or 0 before the first. */
  lastInput: number;
  view: View;
}

/** The kind and the tick. Two frames that match from here on say the same thing. */
export const FRAME_STAMP_BYTES = 5;
/** Those and the last input's number. The view follows. */
export const FRAME_HEADER_BYTES = 9;

export function encodeFrame<View>(
  frame: Frame<View>,
  writeView: ViewWriter<View>,
  out: ByteWriter,
  mayWait = false,
): Uint8Array<ArrayBuffer> {
  out.reset().u8(MESSAGE.frame).u32(frame.tick).u32(frame.lastInput);
  writeView(frame.view, out, mayWait);
  return out.bytes;
}

export function decodeFrame<View>(
  bytes: ByteReader,
  readView: (bytes: ByteReader) => View,
): Frame<View> {
  return { tick: bytes.u32(), lastInput: bytes.u32(), view: readView(bytes) };
}

/** Inputs in the order they were made, one tick's worth each. Each socket numbers them from 1. */
export interface InputBatch<Input> {
  first: number;
  inputs: readonly Input[];
}

type InputWire<Input> = Pick<ArenaWire<Input, unknown>, 'inputBytes' | 'writeInput' | 'readInput'>;

const MAX_INPUTS_PER_MESSAGE = 60;

export function encodeInputs<Input>(
  batch: InputBatch<Input>,
  wire: InputWire<Input>,
  out: ByteWriter,
): Uint8Array<ArrayBuffer> {
  out.reset().u8(MESSAGE.inputs).u32(batch.first);
  for (const input of batch.inputs) wire.writeInput(input, out);
  return out.bytes;
}

/** Throws a RangeError unless the rest of the message is a whole batch. */
export function decodeInputs<Input>(bytes: ByteReader, wire: InputWire<Input>): InputBatch<Input> {
  const first = bytes.u32();
  const count = bytes.remaining / wire.inputBytes;
  if (!Number.isInteger(count) || count < 1 || count > MAX_INPUTS_PER_MESSAGE) {
    throw new RangeError(`A batch holds 1 to ${MAX_INPUTS_PER_MESSAGE} whole inputs`);
  }
  const inputs: Input[] = [];
  while (inputs.length < count) inputs.push(wire.readInput(bytes));
  return { first, inputs };
}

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

/** Why the server closed an arena's socket. */
export const CLOSE = {
  /** The player opened the arena somewhere else. Coming back would throw that window out. */
  replaced: 4000,
  /** The match has ended, or there is none to join. */
  over: 4001,
  /** The reader fell too far behind. A new socket starts from the present. */
  tooSlow: 4002,
  /** The client sent something that is not a message. */
  malformed: 4003,
  /** The server hit a fault, and this arena has ended. */
  failed: 4004,
  /** The server is shutting down, and may soon be back. */
  stopping: 4005,
  /** The server has no place for another arena just now. */
  full: 4006,
  /** The client sent far more messages than any page does. */
  tooFast: 4007,
} as const;

export type CloseReason = keyof typeof CLOSE;
