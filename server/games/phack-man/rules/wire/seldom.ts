import type { Point } from '../../../kit/geometry.ts';
import { type Channel, readList, writeList } from './channel.ts';
import type { Field } from './fields.ts';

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
