import type { ByteReader, ByteWriter } from '../../../../arena/protocol/bytes.ts';
import { type Channel, readList, writeList } from './channel.ts';
import type { Fields } from './fields.ts';

/** A row's fields as whole numbers. A new row is told as its differences from zeros. */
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
  let news: { id: number; codes: Codes; before: Codes }[] = [];

  return {
    update(items) {
      gone = [];
      news = [];
      if (items === lastList) return false;
      lastList = items;
      for (const item of items) {
        const old = known.get(item.id);
        if (old?.item === item) continue;
        const [codes, before] = [pack(item), old?.codes ?? zeros];
        if (!old || changedBits(codes, before)) news.push({ id: item.id, codes, before });
        known.set(item.id, { item, codes });
      }
      if (known.size > items.length) {
        const present = new Set(items.map(({ id }) => id));
        gone = [...known.keys()].filter((id) => !present.has(id));
        for (const id of gone) known.delete(id);
      }
      return gone.length + news.length > 0;
    },
    write(out) {
      writeList(gone, out, (id) => out.varint(id));
      let lastId = 0;
      writeList(news, out, ({ id, codes, before }) => {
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
