import type { ByteReader, ByteWriter } from '../../../../arena/protocol/bytes.ts';
import type { Point } from '../../../kit/geometry.ts';
import { CUES, type Happening, LINE_EVENTS, LOCAL_EVENTS } from '../events.ts';
import type { ViewEvent } from '../view.ts';
import { type Channel, readList, writeList } from './channel.ts';
import { inSteps, oneOf } from './fields.ts';

const kinds = oneOf([...CUES, ...LOCAL_EVENTS, ...LINE_EVENTS]);
const place = inSteps(20);

/** Each event crosses once. The reader numbers them afresh, so no gap tells of one unseen. */
export function newEvents(): Channel<ViewEvent[]> {
  let lastId = 0;
  let fresh: ViewEvent[] = [];

  return {
    update(events) {
      const hadAny = fresh.length > 0;
      fresh = events.filter(({ id }) => id > lastId);
      lastId = fresh.at(-1)?.id ?? lastId;
      return hadAny || fresh.length > 0;
    },
    write: (out) => writeList(fresh, out, (event) => writeEvent(event, out)),
    read: (bytes) => readList(bytes, () => ({ ...readEvent(bytes), id: ++lastId })),
  };
}

function writeEvent(event: Happening, out: ByteWriter): void {
  out.u8(kinds.pack(event.kind));
  if ('x' in event) out.varint(place.pack(event.x)).varint(place.pack(event.y));
  if ('to' in event) out.varint(place.pack(event.to.x)).varint(place.pack(event.to.y));
}

function readEvent(bytes: ByteReader): Happening {
  const kind = kinds.unpack(bytes.u8());
  if (isAmong(CUES, kind)) return { kind };
  if (isAmong(LOCAL_EVENTS, kind)) return { kind, ...readPlace(bytes) };
  return { kind, ...readPlace(bytes), to: readPlace(bytes) };
}

function readPlace(bytes: ByteReader): Point {
  return { x: place.unpack(bytes.varint()), y: place.unpack(bytes.varint()) };
}

function isAmong<Kind extends string>(table: readonly Kind[], kind: string): kind is Kind {
  return table.includes(kind as Kind);
}
