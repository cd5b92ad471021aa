import { ByteReader } from '../../arena/protocol/bytes.ts';

type Track = readonly number[];

/** One moment: the same few tracks each time, each a list of whole numbers of any length. */
export type Tracks = readonly Track[];

const CHUNK_BYTES = 4096;
/** A bit for each of this many numbers fits one byte. */
const GROUP = 6;
const MORE = 0x80;

/**
 * Keeps moments in few bytes, which also compress well. After a version and a count of tracks,
 * each moment is a bit for each track that changed, then those tracks: a length and, group by
 * group, which numbers moved and how far. Stored replays depend on this layout, so it never changes.
 */
export class TapeWriter {
  readonly #filled: Uint8Array[] = [];
  #chunk = new Uint8Array(CHUNK_BYTES);
  #length = 0;
  /** Overwritten in place: a moment that was kept would outlive the young generation. */
  readonly #previous: number[][];

  constructor(version: number, trackCount: number) {
    this.#previous = Array.from({ length: trackCount }, () => []);
    this.#write(version);
    this.#write(trackCount);
  }

  /** The bytes so far, in pieces, so that a long tape is never copied as it grows. */
  get chunks(): Uint8Array[] {
    return [...this.#filled, this.#chunk.subarray(0, this.#length)];
  }

  add(tracks: Tracks): void {
    const changed = this.#previous.reduce(
      (bits, before, index) => (isSame(tracks[index] ?? [], before) ? bits : bits | (1 << index)),
      0,
    );
    this.#write(changed);
    this.#previous.forEach((before, index) => {
      if (changed & (1 << index)) this.#writeTrack(tracks[index] ?? [], before);
    });
  }

  #writeTrack(track: Track, before: number[]): void {
    const moveAt = (at: number): number => (track[at] ?? 0) - (before[at] ?? 0);
    this.#write(track.length);
    for (let first = 0; first < track.length; first += GROUP) {
      const end = Math.min(first + GROUP, track.length);
      let moved = 0;
      for (let at = first; at < end; at++) if (moveAt(at) !== 0) moved |= 1 << (at - first);
      this.#write(moved);
      for (let at = first; at < end; at++) if (moveAt(at) !== 0) this.#write(moveAt(at));
    }
    for (let at = 0; at < track.length; at++) before[at] = track[at] ?? 0;
    before.length = track.length;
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
      changed & (1 << index) ? readTrack(bytes, before) : before,
    );
    moments.push(tracks);
  }
  return { version, moments };
}

function readTrack(bytes: ByteReader, before: Track): Track {
  let moved = 0;
  return Array.from({ length: readNumber(bytes) }, (_, at) => {
    if (at % GROUP === 0) moved = readNumber(bytes);
    return (before[at] ?? 0) + (moved & (1 << (at % GROUP)) ? readNumber(bytes) : 0);
  });
}

function readNumber(bytes: ByteReader): number {
  let bits = 0;
  for (let shift = 0, byte = MORE; byte >= MORE; shift += 7) {
    byte = bytes.u8();
    bits |= (byte & ~MORE) << shift;
  }
  return (bits >>> 1) ^ -(bits & 1);
}

function isSame(a: Track, b: Track): boolean {
  return a.length === b.length && a.every((value, at) => value === b[at]);
}
