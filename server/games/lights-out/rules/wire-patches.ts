import { ByteReader, ByteWriter } from '../../../arena/protocol/bytes.ts';

/*
 * A patch turns the bytes that a reader last had into new ones: their length and then, for each
 * eight, a bit for each byte that differs, followed by those bytes.
 */

const GROUP = 8;
/** A length takes one byte. */
const MAX_BYTES = 255;

const draft = new ByteWriter(MAX_BYTES);
const drafted = new Uint8Array(draft.bytes.buffer);

/** Sends one changing value as patches. */
export class PatchWriter<Value> {
  readonly #encode: (value: Value, out: ByteWriter) => void;
  readonly #sent: number[] = [];

  constructor(encode: (value: Value, out: ByteWriter) => void) {
    this.#encode = encode;
  }

  /** Says whether there was any change to write. */
  write(value: Value, out: ByteWriter): boolean {
    this.#encode(value, draft.reset());
    const { length } = draft;
    const sent = this.#sent;
    let same = 0;
    while (same < length && drafted[same] === sent[same]) same += 1;
    if (same === length && length === sent.length) return false;

    out.u8(length);
    for (let first = 0; first < length; first += GROUP) {
      const end = Math.min(first + GROUP, length);
      let differing = 0;
      for (let at = first; at < end; at++) {
        if (drafted[at] !== sent[at]) differing |= 1 << (at - first);
      }
      out.u8(differing);
      for (let at = first; at < end; at++) {
        const byte = drafted[at] ?? 0;
        if (byte !== sent[at]) out.u8(byte);
        sent[at] = byte;
      }
    }
    if (length < sent.length) sent.length = length;
    return true;
  }
}

/** Gives a function that applies one writer's patches in turn, and returns the whole bytes. */
export function patchReader(): (patch: ByteReader) => ByteReader {
  const whole = new Uint8Array(MAX_BYTES);
  return (patch) => {
    const length = patch.u8();
    for (let at = 0, differing = 0; at < length; at++, differing >>= 1) {
      if (at % GROUP === 0) differing = patch.u8();
      if (differing & 1) whole[at] = patch.u8();
    }
    return new ByteReader(whole.subarray(0, length));
  };
}
