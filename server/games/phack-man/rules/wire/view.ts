import type { ByteReader, ByteWriter } from '../../../../arena/protocol/bytes.ts';
import type { Point } from '../../../kit/geometry.ts';
import { DIRECTIONS, type Terrain, TILE, type Tile } from '../maze/grid.ts';
import {
  COUNTED_EVENTS,
  CUES,
  type EventData,
  LINE_EVENTS,
  LOCAL_EVENTS,
} from '../model/events.ts';
import {
  NODE_KINDS,
  PHASES,
  POSES,
  type SeenDrone,
  STAGES,
  type View,
  type ViewEvent,
} from '../model/view.ts';
import { ALIENS, COLOURS, NESTS } from '../tables/aliens.ts';
import { HAZARDS } from '../tables/decks.ts';
import { DRONE_KINDS, DRONES, GADGETS } from '../tables/gadgets.ts';
import { GUNS } from '../tables/guns.ts';
import { STEPS_PER_TILE } from '../tables/tuning.ts';
import {
  bundle,
  type Channel,
  type Field,
  few,
  flag,
  gauge,
  inSteps,
  json,
  keyOf,
  line,
  lines,
  maybe,
  oneOf,
  readList,
  roster,
  roundedDown,
  row,
  single,
  whole,
  writeList,
} from './channels.ts';

/** The island predicts from the janitor’s position, so it is exact. */
const exactly = { x: inSteps(STEPS_PER_TILE), y: inSteps(STEPS_PER_TILE) };
/** At this grain, the fastest alien's move between two frames fits in a byte. */
const roughly = { x: inSteps(120), y: inSteps(120) };
const facing = oneOf(DIRECTIONS);
const side = maybe(facing);
const share = gauge(100);
const recovery = { down: flag, revived: share, bleedSeconds: whole };
const droneKind = keyOf(DRONES);
const drone: Field<SeenDrone> = {
  pack: ({ kind, barriers }) => barriers * DRONE_KINDS.length + droneKind.pack(kind),
  unpack: (code) => ({
    kind: droneKind.unpack(code % DRONE_KINDS.length),
    barriers: Math.floor(code / DRONE_KINDS.length),
  }),
};
const drones = few(drone, 64);

type Parts = Omit<View, keyof Charted> & { charted: Charted };

/** What changes most comes first, here and in each row, to keep the bits that mark it short. */
function viewChannel(): Channel<Parts> {
  return bundle<Parts>({
    me: row({
      ...exactly,
      battery: gauge(1),
      facing,
      turn: side,
      turnTicks: whole,
      carrying: flag,
      lives: whole,
      invulnerable: flag,
      seat: whole,
      ...recovery,
    }),
    aliens: roster({
      ...roughly,
      facing,
      health: share,
      pose: oneOf(POSES),
      kind: keyOf(ALIENS),
      colour: keyOf(COLOURS),
    }),
    shots: roster({ ...roughly, facing, kind: keyOf({ ...GUNS, spit: true }), byMate: flag }),
    events: newEvents(),
    charted: chartChanges(),
    crucible: row({ ...exactly, lifted: share, energySeconds: roundedDown(10) }),
    chain: row({ timeLeft: gauge(40), links: whole, multiplier: whole }),
    surge: single(gauge(40)),
    nodes: roster({ ...roughly, kind: oneOf(NODE_KINDS) }),
    gadgets: roster({
      ...exactly,
      health: gauge(1),
      timer: maybe(share),
      facing,
      side,
      kind: keyOf(GADGETS),
    }),
    mates: roster({
      ...roughly,
      facing,
      carrying: flag,
      invulnerable: flag,
      gun: keyOf(GUNS),
      ...recovery,
      away: flag,
      busy: flag,
      ready: flag,
      drones,
    }),
    pings: roster(roughly),
    nests: roster({ ...roughly, health: share, windingUp: flag, side, kind: keyOf(NESTS) }),
    hazards: roster({ stage: oneOf(STAGES), x: whole, y: whole, facing, kind: keyOf(HAZARDS) }),
    score: single(whole),
    industry: single(whole),
    science: single(whole),
    cells: single(whole),
    phase: single(oneOf(PHASES)),
    countdown: single(whole),
    floor: single(whole),
    activeGadget: single(keyOf(GADGETS)),
    gun: single(keyOf(GUNS)),
    gateBearing: single(maybe(inSteps(1000))),
    gate: json(),
    boss: json(),
    drones: single(drones),
    upgrades: json(),
    perks: json(),
    route: line(),
    approaches: lines(),
  });
}

export function viewWriter(): (view: View, out: ByteWriter) => void {
  const channel = viewChannel();
  // Steady movement makes the same differences again and again, which must not pass for repeats.
  let parity = 0;

  return (view, out) => {
    const charted = { chart: view.chart, chartRevision: view.chartRevision };
    if (channel.update({ ...view, charted })) parity ^= 1;
    channel.write(out.u8(parity));
  };
}

export function viewReader(): (bytes: ByteReader) => View {
  const channel = viewChannel();

  return (bytes) => {
    bytes.u8();
    const { charted, ...parts } = channel.read(bytes);
    return { ...parts, ...charted };
  };
}

interface Charted {
  chart: Readonly<Terrain>;
  chartRevision: number;
}

/** A change is one number: the tiles skipped since the last change, above the tile's three bits. */
const TILE_BITS = 3;

function blank(width: number, height: number): Terrain {
  return { width, height, tiles: Array<Tile>(width * height).fill(TILE.unknown) };
}

/** The tiles that have changed. A new floor, which has a new chart, begins from a blank one. */
function chartChanges(): Channel<Charted> {
  let copy = blank(0, 0);
  let latest: Charted = { chart: copy, chartRevision: 0 };
  let isNew = false;

  return {
    update(now) {
      const before = latest;
      latest = now;
      isNew = now.chart !== before.chart;
      return isNew || now.chartRevision !== before.chartRevision;
    },
    write(out) {
      const { width, height, tiles } = latest.chart;
      out.varint(latest.chartRevision).u8(Number(isNew));
      if (isNew) {
        copy = blank(width, height);
        out.u8(width).u8(height);
      }
      const changes: number[] = [];
      const sent = copy.tiles;
      for (let index = 0, last = 0; index < tiles.length; index++) {
        const tile = tiles[index] as Tile;
        if (tile === sent[index]) continue;
        changes.push(((index - last) << TILE_BITS) | tile);
        sent[index] = tile;
        last = index;
      }
      writeList(changes, out, (change) => out.varint(change));
    },
    read(bytes) {
      const chartRevision = bytes.varint();
      if (bytes.u8()) copy = blank(bytes.u8(), bytes.u8());
      let index = 0;
      for (const change of readList(bytes, () => bytes.varint())) {
        index += change >> TILE_BITS;
        copy.tiles[index] = (change % (1 << TILE_BITS)) as Tile;
      }
      return { chart: copy, chartRevision };
    },
  };
}

const kinds = oneOf([...CUES, ...LOCAL_EVENTS, ...LINE_EVENTS, ...COUNTED_EVENTS]);
/** Set in the byte of an event's kind. */
const BY_MATE = 0x80;
const place = inSteps(20);

/** Each event crosses once. The reader renumbers them, so that no gap in the ids reveals an unseen one. */
function newEvents(): Channel<ViewEvent[]> {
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

function writeEvent(event: ViewEvent, out: ByteWriter): void {
  out.u8(kinds.pack(event.kind) | (event.byMate ? BY_MATE : 0));
  if ('x' in event) out.varint(place.pack(event.x)).varint(place.pack(event.y));
  if ('amount' in event) out.varint(event.amount);
  if ('to' in event) out.varint(place.pack(event.to.x)).varint(place.pack(event.to.y));
}

function readEvent(bytes: ByteReader): EventData & Pick<ViewEvent, 'byMate'> {
  const code = bytes.u8();
  const event = readData(kinds.unpack(code & ~BY_MATE), bytes);
  return code & BY_MATE ? { ...event, byMate: true } : event;
}

function readData(kind: EventData['kind'], bytes: ByteReader): EventData {
  if (isAmong(CUES, kind)) return { kind };
  if (kind === 'multiplier') return { kind, amount: bytes.varint() };
  if (kind === 'points') return { kind, ...readPlace(bytes), amount: bytes.varint() };
  if (isAmong(LOCAL_EVENTS, kind)) return { kind, ...readPlace(bytes) };
  return { kind, ...readPlace(bytes), to: readPlace(bytes) };
}

function readPlace(bytes: ByteReader): Point {
  return { x: place.unpack(bytes.varint()), y: place.unpack(bytes.varint()) };
}

function isAmong<Kind extends string>(table: readonly Kind[], kind: string): kind is Kind {
  return table.includes(kind as Kind);
}
