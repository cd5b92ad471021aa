import type { ByteReader, ByteWriter } from './bytes.ts';
import { MESSAGE } from './envelope.ts';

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

export function encodeFrame<View>(
  frame: Frame<View>,
  writeView: (view: View, out: ByteWriter) => void,
  out: ByteWriter,
): Uint8Array<ArrayBuffer> {
  writeView(frame.view, out.reset().u8(MESSAGE.frame).u32(frame.tick).u32(frame.lastInput));
  return out.bytes;
}

export function decodeFrame<View>(
  bytes: ByteReader,
  readView: (bytes: ByteReader) => View,
): Frame<View> {
  return { tick: bytes.u32(), lastInput: bytes.u32(), view: readView(bytes) };
}
