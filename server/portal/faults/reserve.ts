import { createHash } from 'node:crypto';
import {
  closeSync,
  constants,
  fdatasyncSync,
  fstatSync,
  openSync,
  readSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';

export const RESERVE_BYTES = 16 * 1024 * 1024;
/** The contents' length, then their SHA-256. All zeros in an empty reserve. */
const HEADER = { digestAt: 4, bytes: 36 };
const OWNER_ONLY = 0o600;

export const reserveIn = (dataDir: string): string => join(dataDir, 'curfew.reserve');

/** A file that takes its space in advance, so that it can still be written on a full disk. */
export class Reserve {
  readonly #file: string;

  constructor(dataDir: string) {
    this.#file = reserveIn(dataDir);
  }

  /** Grows the file to its full size, and throws if the disk has no room for that. */
  allocate(): void {
    const missing = HEADER.bytes + RESERVE_BYTES - this.#using((file) => fstatSync(file).size);
    if (missing > 0) writeFileSync(this.#file, Buffer.alloc(missing), { flag: 'a' });
  }

  /** What was last written, unless that was nothing. Throws if the write was cut short. */
  read(): Buffer | undefined {
    return this.#using((file) => {
      const { length, digest } = headerOf(file);
      if (length === 0) return undefined;
      const contents = Buffer.alloc(length);
      readSync(file, contents, 0, length, HEADER.bytes);
      if (!digestOf(contents).equals(digest)) throw new Error(`${this.#file} is damaged`);
      return contents;
    });
  }

  /** Replaces the contents in place, and leaves nothing of the old ones. */
  write(contents: Buffer): void {
    this.#using((file) => {
      const image = Buffer.alloc(HEADER.bytes + Math.max(contents.length, headerOf(file).length));
      image.writeUInt32BE(contents.length);
      if (contents.length > 0) digestOf(contents).copy(image, HEADER.digestAt);
      contents.copy(image, HEADER.bytes);
      if (writeSync(file, image, 0, image.length, 0) < image.length) {
        throw new Error(`${this.#file} was written only in part`);
      }
      fdatasyncSync(file);
    });
  }

  #using<Value>(use: (file: number) => Value): Value {
    const file = openSync(this.#file, constants.O_RDWR | constants.O_CREAT, OWNER_ONLY);
    try {
      return use(file);
    } finally {
      closeSync(file);
    }
  }
}

function headerOf(file: number): { length: number; digest: Buffer } {
  const header = Buffer.alloc(HEADER.bytes);
  readSync(file, header, 0, HEADER.bytes, 0);
  return {
    length: Math.min(header.readUInt32BE(), RESERVE_BYTES),
    digest: header.subarray(HEADER.digestAt),
  };
}

function digestOf(contents: Buffer): Buffer {
  return createHash('sha256').update(contents).digest();
}
