import type { ByteReader, ByteWriter } from '../../../../arena/protocol/bytes.ts';

/**
 * One part of the view on one socket. Each end makes its own, which remembers what has crossed, so
 * that only changes need to.
 */
export interface Channel<Value> {
  /** Takes in the present value, and says whether `write` has anything to tell. */
  update(value: Value): boolean;
  write(out: ByteWriter): void;
  read(bytes: ByteReader): Value;
}

export type Channels<Whole> = { [Key in keyof Whole]-?: Channel<Whole[Key]> };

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
