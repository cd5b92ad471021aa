import { ByteReader } from './bytes.ts';

/** One moment: the same few tracks each time, each a list of whole numbers of any length. */
export type Tracks = readonly (readonly number[])[];

const CHUNK_BYTES = 4096;
const MORE = 0x80;

/**
 * Keeps moments in few bytes, which also compress well. After a version and a count of tracks,
 * each moment is a bit for each track that changed, then those tracks: a length, and how far each
 * number has moved. Stored replays depend on this layout, so it never changes.
 */
export class TapeWriter {
  readonly #filled: Uint8Array[] = [];
  #chunk = new Uint8Array(CHUNK_BYTES);
  #length = 0;
  #previous: Tracks = [];

  constructor(version: number, trackCount: number) {
    this.#write(version);
    this.#write(trackCount);
  }

  /** The bytes so far, in pieces, so that a long tape is never copied as it grows. */
  get chunks(): Uint8Array[] {
    return [...this.#filled, this.#chunk.subarray(0, this.#length)];
  }

  add(tracks: Tracks): void {
    const changed = tracks.map((track, index) => !isSame(track, this.#previous[index] ?? []));
    this.#write(changed.reduce((bits, isChanged, index) => bits | (Number(isChanged) << index), 0));
    tracks.forEach((track, index) => {
      if (!changed[index]) return;
      const before = this.#previous[index] ?? [];
      this.#write(track.length);
      for (let at = 0; at < track.length; at++) this.#write((track[at] ?? 0) - (before[at] ?? 0));
    });
    this.#previous = tracks;
  }

  /** Zigzag, then seven bits a byte: small numbers of either sign take one. */
  #write(value: number): void {
    let bits = ((value << 1) ^ (value >> 31)) >>> 0;
    for (; bits >= MORE; bits >>>= 7) this.#push(bits | MORE);
    this.#push(bits);
  }

  #push(byte: number): void {
    if (this.#length === CHUNK_BYTES) {
      this.#filled.push(this.#chunk);
      this.#chunk = new Uint8Array(CHUNK_BYTES);
      this.#length = 0;
    }
    this.#chunk[this.#length++] = byte;
  }
}

/** Throws a RangeError if the tape stops in the middle of a moment. */
export function readTape(tape: Uint8Array): { version: number; moments: Tracks[] } {
  const bytes = new ByteReader(tape);
  const version = readNumber(bytes);
  let tracks: Tracks = Array.from({ length: readNumber(bytes) }, () => []);
  const moments: Tracks[] = [];
  while (bytes.remaining > 0) {
    const changed = readNumber(bytes);
    tracks = tracks.map((before, index) =>
      changed & (1 << index)
        ? Array.from(
            { length: readNumber(bytes) },
            (_, at) => (before[at] ?? 0) + readNumber(bytes),
          )
        : before,
    );
    moments.push(tracks);
  }
  return { version, moments };
}

function readNumber(bytes: ByteReader): number {
  let bits = 0;
  for (let shift = 0, byte = MORE; byte >= MORE; shift += 7) {
    byte = bytes.u8();
    bits |= (byte & ~MORE) << shift;
  }
  return (bits >>> 1) ^ -(bits & 1);
}

function isSame(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((value, at) => value === b[at]);
}
