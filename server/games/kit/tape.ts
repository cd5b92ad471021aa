import { ByteReader, ByteWriter } from '../../arena/protocol/bytes.ts';

type Track = readonly number[];

/** One moment: the same few tracks each time, each a list of whole numbers of any length. */
export type Tracks = readonly Track[];

const CHUNK_BYTES = 4096;
const MAX_VARINT_BYTES = 5;
/** A bit for each of this many numbers fits one byte. */
const GROUP = 6;

/**
 * Keeps moments in few bytes, which also compress well. After a version and a count of tracks,
 * each moment is a bit for each track that changed, then those tracks: a length and, group by
 * group, which numbers moved and how far. Stored replays depend on this layout, so it never changes.
 */
export class TapeWriter {
  readonly #filled: Uint8Array[] = [];
  #filledBytes = 0;
  #chunk = new ByteWriter(CHUNK_BYTES);
  /** The last moment, from which the next is stored as differences. */
  readonly #previous: number[][];

  /** With `begun`, it carries on that tape, which has the same version and tracks. */
  constructor(version: number, trackCount: number, begun?: Uint8Array) {
    const last = begun && readTape(begun).moments.at(-1);
    this.#previous = Array.from({ length: trackCount }, (_, index) => [...(last?.[index] ?? [])]);
    if (begun) {
      this.#keep(begun);
      return;
    }
    this.#write(version);
    this.#write(trackCount);
  }

  get length(): number {
    return this.#filledBytes + this.#chunk.length;
  }

  /** The bytes so far, in pieces, so that a long tape is never copied as it grows. */
  get chunks(): Uint8Array[] {
    return [...this.#filled, this.#chunk.bytes];
  }

  /** A copy of all but the first `start` bytes. */
  bytesFrom(start: number): Uint8Array {
    const bytes = new Uint8Array(this.length - start);
    let end = bytes.length;
    for (const chunk of this.chunks.reverse()) {
      if (end === 0) break;
      const part = chunk.subarray(Math.max(chunk.length - end, 0));
      end -= part.length;
      bytes.set(part, end);
    }
    return bytes;
  }

  add(tracks: Tracks): void {
    const previous = this.#previous;
    let changed = 0;
    for (let index = 0; index < previous.length; index++) {
      if (!isSame(tracks[index] ?? [], previous[index] ?? [])) changed |= 1 << index;
    }
    this.#write(changed);
    for (let index = 0; index < previous.length; index++) {
      if (changed & (1 << index)) this.#writeTrack(tracks[index] ?? [], previous[index] ?? []);
    }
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
    if (before.length > track.length) before.length = track.length;
  }

  #keep(filled: Uint8Array): void {
    this.#filled.push(filled);
    this.#filledBytes += filled.length;
  }

  #write(value: number): void {
    if (this.#chunk.length > CHUNK_BYTES - MAX_VARINT_BYTES) {
      this.#keep(this.#chunk.bytes);
      this.#chunk = new ByteWriter(CHUNK_BYTES);
    }
    this.#chunk.varint(value);
  }
}

/** Throws a RangeError if the tape stops in the middle of a moment. */
export function readTape(tape: Uint8Array): { version: number; moments: Tracks[] } {
  const bytes = new ByteReader(tape);
  const version = bytes.varint();
  let tracks: Tracks = Array.from({ length: bytes.varint() }, () => []);
  const moments: Tracks[] = [];
  while (bytes.remaining > 0) {
    const changed = bytes.varint();
    tracks = tracks.map((before, index) =>
      changed & (1 << index) ? readTrack(bytes, before) : before,
    );
    moments.push(tracks);
  }
  return { version, moments };
}

function readTrack(bytes: ByteReader, before: Track): Track {
  let moved = 0;
  return Array.from({ length: bytes.varint() }, (_, at) => {
    if (at % GROUP === 0) moved = bytes.varint();
    return (before[at] ?? 0) + (moved & (1 << (at % GROUP)) ? bytes.varint() : 0);
  });
}

function isSame(a: Track, b: Track): boolean {
  return a.length === b.length && a.every((value, at) => value === b[at]);
}
