/** Set in each byte of a varint but its last. */
const MORE = 0x80;

/** Appends numbers to a buffer that is reused from message to message. */
export class ByteWriter {
  readonly #view: DataView<ArrayBuffer>;
  #length = 0;

  constructor(capacityBytes: number) {
    this.#view = new DataView(new ArrayBuffer(capacityBytes));
  }

  /** What has been written. It shares the buffer, so copy it before writing again. */
  get bytes(): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.#view.buffer, 0, this.#length);
  }

  get length(): number {
    return this.#length;
  }

  /** Takes back all but the first `length` bytes. */
  reset(length = 0): this {
    this.#length = length;
    return this;
  }

  u8(value: number): this {
    this.#view.setUint8(this.#claim(1), value);
    return this;
  }

  i8(value: number): this {
    this.#view.setInt8(this.#claim(1), value);
    return this;
  }

  u16(value: number): this {
    this.#view.setUint16(this.#claim(2), value);
    return this;
  }

  i16(value: number): this {
    this.#view.setInt16(this.#claim(2), value);
    return this;
  }

  u32(value: number): this {
    this.#view.setUint32(this.#claim(4), value);
    return this;
  }

  /** Replaces a byte that was written before its value was known. */
  overwrite(at: number, value: number): void {
    this.#view.setUint8(at, value);
  }

  /** Any signed 32-bit integer, seven bits to a byte: -64 to 63 take one. */
  varint(value: number): this {
    let rest = ((value << 1) ^ (value >> 31)) >>> 0;
    for (; rest >= MORE; rest >>>= 7) this.u8(rest | MORE);
    return this.u8(rest);
  }

  #claim(size: number): number {
    this.#length += size;
    return this.#length - size;
  }
}

/** Reads numbers in the order they were written. Reading past the end throws a RangeError. */
export class ByteReader {
  // Making a DataView would cost more than reading a whole batch of inputs.
  readonly #bytes: Uint8Array;
  #offset = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get remaining(): number {
    return this.#bytes.length - this.#offset;
  }

  u8(): number {
    const byte = this.#bytes[this.#offset++];
    if (byte === undefined) throw new RangeError('The bytes end too soon');
    return byte;
  }

  i8(): number {
    return (this.u8() << 24) >> 24;
  }

  u16(): number {
    return (this.u8() << 8) | this.u8();
  }

  i16(): number {
    return (this.u16() << 16) >> 16;
  }

  u32(): number {
    return ((this.u16() << 16) | this.u16()) >>> 0;
  }

  varint(): number {
    let zigzag = 0;
    for (let shift = 0, byte = MORE; byte >= MORE; shift += 7) {
      byte = this.u8();
      zigzag |= (byte & ~MORE) << shift;
    }
    return (zigzag >>> 1) ^ -(zigzag & 1);
  }
}
