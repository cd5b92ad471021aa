import type { ByteReader, ByteWriter } from '../../../../arena/protocol/bytes.ts';
import { ALIENS, COLOURS, NESTS } from '../aliens/kinds.ts';
import { GADGETS } from '../gadgets/kinds.ts';
import { DIRECTIONS } from '../maze/rails.ts';
import { STEPS_PER_TILE } from '../tuning.ts';
import { GUNS } from '../upgrades/mods.ts';
import { NODE_KINDS, PHASES, POSES, type View } from '../view.ts';
import { bundle, type Channel } from './channel.ts';
import { type Charted, chartChanges } from './chart.ts';
import { newEvents } from './events.ts';
import { flag, gauge, inSteps, keyOf, maybe, oneOf, whole } from './fields.ts';
import { roster, row } from './rows.ts';
import { json, line, lines, single } from './seldom.ts';

/** The island predicts from his position, so it is exact. */
const exactly = { x: inSteps(STEPS_PER_TILE), y: inSteps(STEPS_PER_TILE) };
/** At this grain, the fastest alien's move between two frames fits in a byte. */
const roughly = { x: inSteps(120), y: inSteps(120) };
const facing = oneOf(DIRECTIONS);
const side = maybe(facing);
const share = gauge(100);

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
    }),
    aliens: roster({
      ...roughly,
      facing,
      health: share,
      pose: oneOf(POSES),
      kind: keyOf(ALIENS),
      colour: keyOf(COLOURS),
    }),
    shots: roster({ ...roughly, facing, kind: keyOf({ ...GUNS, spit: true }) }),
    events: newEvents(),
    charted: chartChanges(),
    crucible: row({ ...exactly, lifted: share, energySeconds: gauge(10) }),
    nodes: roster({ ...roughly, kind: oneOf(NODE_KINDS) }),
    gadgets: roster({
      ...exactly,
      health: gauge(1),
      timer: maybe(share),
      facing,
      side,
      kind: keyOf(GADGETS),
    }),
    nests: roster({ ...roughly, health: share, windingUp: flag, side, kind: keyOf(NESTS) }),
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
    drones: json(),
    upgrades: json(),
    route: line(),
    approaches: lines(),
  });
}

export function viewWriter(): (view: View, out: ByteWriter) => void {
  const channel = viewChannel();
  // Steady movement makes the same differences again and again, which must not pass for repeats.
  let beat = 0;

  return (view, out) => {
    const charted = { chart: view.chart, chartRevision: view.chartRevision };
    if (channel.update({ ...view, charted })) beat ^= 1;
    channel.write(out.u8(beat));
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
