import type { ByteReader, ByteWriter } from '../../../../arena/protocol/bytes.ts';
import type { Point } from '../../../kit/geometry.ts';

/**
 * One part of the view on one socket. Each end makes its own, which remembers what has crossed, so
 * that only changes need to.
 */
export interface Channel<Value> {
  /** Takes in the present value, and says whether it has changed. */
  update(value: Value): boolean;
  write(out: ByteWriter): void;
  read(bytes: ByteReader): Value;
}

type Channels<Whole> = { [Key in keyof Whole]-?: Channel<Whole[Key]> };

/** A bit for each part that has changed, then those parts. The rest keep their last values. */
export function bundle<Whole extends object>(channels: Channels<Whole>): Channel<Whole> {
  const keys = Object.keys(channels) as (keyof Whole)[];
  let changed = 0;
  let isFirst = true;
  let latest = {} as Whole;

  return {
    update(whole) {
      changed = 0;
      keys.forEach((key, bit) => {
        if (channels[key].update(whole[key]) || isFirst) changed |= 1 << bit;
      });
      isFirst = false;
      return changed !== 0;
    },
    write(out) {
      out.varint(changed);
      keys.forEach((key, bit) => {
        if (changed & (1 << bit)) channels[key].write(out);
      });
    },
    read(bytes) {
      const bits = bytes.varint();
      latest = { ...latest };
      keys.forEach((key, bit) => {
        if (bits & (1 << bit)) latest[key] = channels[key].read(bytes);
      });
      return latest;
    },
  };
}

export function writeList<Item>(
  items: readonly Item[],
  out: ByteWriter,
  writeItem: (item: Item) => void,
): void {
  out.varint(items.length);
  for (const item of items) writeItem(item);
}

export function readList<Item>(bytes: ByteReader, readItem: () => Item): Item[] {
  return Array.from({ length: bytes.varint() }, readItem);
}

/** How one value becomes a whole number, and comes back. */
export interface Field<Value> {
  pack(value: Value): number;
  unpack(code: number): Value;
}

/** A field for every property, so that the compiler notices one that a view has gained. */
type Fields<Row> = { [Key in keyof Row]-?: Field<Row[Key]> };

export const whole: Field<number> = inSteps(1);

export const flag: Field<boolean> = { pack: Number, unpack: Boolean };

export function inSteps(perUnit: number): Field<number> {
  return { pack: (value) => Math.round(value * perUnit), unpack: (code) => code / perUnit };
}

/** Rounds up, so that only an empty gauge reads as empty. */
export function gauge(perUnit: number): Field<number> {
  return { ...inSteps(perUnit), pack: (value) => Math.ceil(value * perUnit) };
}

/** For a value that is shown and scored in whole units, which rounding up would overstate. */
export function roundedDown(perUnit: number): Field<number> {
  return { ...inSteps(perUnit), pack: (value) => Math.floor(value * perUnit) };
}

export function oneOf<const Value>(table: readonly Value[]): Field<Value> {
  return {
    pack: (value) => table.indexOf(value),
    unpack(code) {
      if (code in table) return table[code] as Value;
      throw new RangeError(`No entry ${code} among ${table.join(', ')}`);
    },
  };
}

export function keyOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Field<Key> {
  return oneOf(Object.keys(table) as Key[]);
}

export function maybe<Value>(field: Field<Value>): Field<Value | undefined> {
  return {
    pack: (value) => (value === undefined ? 0 : field.pack(value) * 2 + 1),
    unpack: (code) => (code === 0 ? undefined : field.unpack((code - 1) / 2)),
  };
}

/** A short list as the digits of one number. Each item must pack to less than `base` - 1. */
export function few<Item>(field: Field<Item>, base: number): Field<Item[]> {
  const unpack = (code: number): Item[] =>
    code === 0 ? [] : [...unpack(Math.floor(code / base)), field.unpack((code % base) - 1)];
  return {
    pack: (items) => items.reduce((code, item) => code * base + field.pack(item) + 1, 0),
    unpack,
  };
}

/** One number, sent when it changes. */
export function single<Value>(field: Field<Value>): Channel<Value> {
  let code = 0;
  return {
    update(value) {
      const before = code;
      code = field.pack(value);
      return code !== before;
    },
    write: (out) => void out.varint(code),
    read: (bytes) => field.unpack(bytes.varint()),
  };
}

/** Anything small that seldom changes, sent whole as JSON when it does. */
export function json<Value>(): Channel<Value> {
  let text = '';
  return {
    update(value) {
      const before = text;
      text = value === undefined ? '' : JSON.stringify(value);
      return text !== before;
    },
    write: (out) => writeList(text.split(''), out, (unit) => out.u8(unit.charCodeAt(0))),
    read(bytes) {
      const sent = String.fromCharCode(...readList(bytes, () => bytes.u8()));
      return sent === '' ? undefined : JSON.parse(sent);
    },
  };
}

type Line = readonly Point[];

/** Spots in a row. A line is never changed in place, so the same array is the same line. */
export function line(): Channel<Line> {
  const many = lines();
  return {
    update: (spots) => many.update([spots]),
    write: many.write,
    read: (bytes) => many.read(bytes)[0] ?? [],
  };
}

export function lines(): Channel<readonly Line[]> {
  let latest: readonly Line[] = [];
  return {
    update(now) {
      const before = latest;
      latest = now;
      return now.length !== before.length || now.some((spots, at) => spots !== before[at]);
    },
    write: (out) =>
      writeList(latest, out, (spots) => writeList(spots, out, ({ x, y }) => out.u8(x).u8(y))),
    read: (bytes) =>
      readList(bytes, () => readList(bytes, () => ({ x: bytes.u8(), y: bytes.u8() }))),
  };
}

/** A row's fields as whole numbers. A new row is sent as its differences from zeros. */
type Codes = readonly number[];

interface Packer<Row> {
  pack(row: Row): Codes;
  unpack(codes: Codes): Row;
  zeros: Codes;
}

function packerOf<Row>(fields: Fields<Row>): Packer<Row> {
  const keys = Object.keys(fields) as (keyof Row)[];
  return {
    pack: (row) => keys.map((key) => fields[key].pack(row[key])),
    unpack: (codes) =>
      Object.fromEntries(keys.map((key, at) => [key, fields[key].unpack(codes[at] ?? 0)])) as Row,
    zeros: keys.map(() => 0),
  };
}

function changedBits(now: Codes, before: Codes): number {
  return now.reduce((bits, code, at) => (code === before[at] ? bits : bits | (1 << at)), 0);
}

function writeChanges(now: Codes, before: Codes, out: ByteWriter): void {
  out.varint(changedBits(now, before));
  now.forEach((code, at) => {
    if (code !== before[at]) out.varint(code - (before[at] ?? 0));
  });
}

function readChanges(before: Codes, bytes: ByteReader): Codes {
  const bits = bytes.varint();
  return before.map((code, at) => (bits & (1 << at) ? code + bytes.varint() : code));
}

/** One flat record: a bit for each field that has changed, then by how much. */
export function row<Row>(fields: Fields<Row>): Channel<Row> {
  const { pack, unpack, zeros } = packerOf(fields);
  let before = zeros;
  let now = zeros;

  return {
    update(value) {
      [before, now] = [now, pack(value)];
      return changedBits(now, before) !== 0;
    },
    write: (out) => writeChanges(now, before, out),
    read(bytes) {
      now = readChanges(now, bytes);
      return unpack(now);
    },
  };
}

/** Records with ids: the ids that have gone, then each row that is new or has changed. */
export function roster<Row extends { id: number }>(
  fields: Fields<Omit<Row, 'id'>>,
): Channel<Row[]> {
  const { pack, unpack, zeros } = packerOf(fields);
  const known = new Map<number, { item: Row; codes: Codes }>();
  let lastList: Row[] = [];
  let gone: number[] = [];
  let changed: { id: number; codes: Codes; before: Codes }[] = [];

  return {
    update(items) {
      gone = [];
      changed = [];
      if (items === lastList) return false;
      lastList = items;
      for (const item of items) {
        const old = known.get(item.id);
        if (old?.item === item) continue;
        const [codes, before] = [pack(item), old?.codes ?? zeros];
        if (!old || changedBits(codes, before)) changed.push({ id: item.id, codes, before });
        known.set(item.id, { item, codes });
      }
      if (known.size > items.length) {
        const present = new Set(items.map(({ id }) => id));
        gone = [...known.keys()].filter((id) => !present.has(id));
        for (const id of gone) known.delete(id);
      }
      return gone.length + changed.length > 0;
    },
    write(out) {
      writeList(gone, out, (id) => out.varint(id));
      let lastId = 0;
      writeList(changed, out, ({ id, codes, before }) => {
        writeChanges(codes, before, out.varint(id - lastId));
        lastId = id;
      });
    },
    read(bytes) {
      readList(bytes, () => known.delete(bytes.varint()));
      let id = 0;
      readList(bytes, () => {
        id += bytes.varint();
        const codes = readChanges(known.get(id)?.codes ?? zeros, bytes);
        known.set(id, { item: { id, ...unpack(codes) } as Row, codes });
      });
      return Array.from(known.values(), ({ item }) => item);
    },
  };
}
