import type { Point } from '../../../kit/geometry.ts';
import { mapOutlines, polyline } from '../maze/outlines.ts';
import type { Janitor, State } from '../model/state.ts';
import type { View } from '../model/view.ts';
import { gadgetsOffered, priceFor, surchargeOf } from '../systems/placement.ts';
import { droneRefusal } from '../systems/shop.ts';
import { nestSprite } from '../tables/aliens.ts';
import { hasArrived } from '../tables/arrivals.ts';
import { planOf } from '../tables/floors.ts';
import { DRONE_KINDS } from '../tables/gadgets.ts';
import { statsOf } from '../tables/upgrades.ts';
import { deviceEntry, type Entry } from './entries.ts';

export interface GadgetMenu {
  industry: number;
  science: number;
  cells: number;
  cellsNeeded: number;
  /** Set during the carry: how many times dearer what is left on offer has become. */
  surcharge: number | undefined;
  gadgets: (Entry & { active: boolean; hasArrived: boolean; placed: number; limit: number })[];
  drones: (Entry & { following: number; refusal: string | undefined })[];
  dronesBought: number;
  map: ExploredMap;
}

interface ExploredMap {
  width: number;
  height: number;
  outlines: ReturnType<typeof mapOutlines>;
  route: string;
  gateFound: boolean;
  marks: (Point & { sprite: string })[];
  me: Point;
}

export function gadgetMenuOf(state: State, janitor: Janitor, view: View): GadgetMenu {
  const countOf = (things: { kind: string }[], wanted: string): number =>
    things.filter(({ kind }) => kind === wanted).length;
  const entryOf: typeof deviceEntry = (kind) => {
    const entry = deviceEntry(kind, view.upgrades);
    return { ...entry, figures: entry.figures.filter(({ label }) => label !== 'Limit') };
  };
  return {
    industry: view.industry,
    science: view.science,
    cells: view.cells,
    cellsNeeded: planOf(view.floor).cellsNeeded,
    surcharge: view.me.carrying ? surchargeOf(view) : undefined,
    gadgets: gadgetsOffered(view.me).map((kind) => ({
      ...entryOf(kind),
      price: { amount: priceFor(kind, view), currency: 'industry' },
      hasArrived: hasArrived(kind, view.floor),
      active: kind === view.activeGadget,
      placed: countOf(view.gadgets, kind),
      limit: statsOf(kind, view.upgrades).limit,
    })),
    drones: DRONE_KINDS.map((kind) => ({
      ...entryOf(kind),
      following: countOf(view.drones, kind),
      refusal: droneRefusal(state, janitor, kind),
    })),
    dronesBought: janitor.dronesBought,
    map: mapOf(view),
  };
}

/** Drawn from the view alone, so that it gives away nothing unexplored. */
function mapOf({ chart, route, gate, crucible, nodes, nests, gadgets, me }: View): ExploredMap {
  const mark = ({ x, y }: Point, sprite: string): ExploredMap['marks'][number] => ({
    x,
    y,
    sprite,
  });
  const things = [...nodes.filter(({ kind }) => kind === 'power'), ...gadgets];
  return {
    width: chart.width,
    height: chart.height,
    outlines: mapOutlines(chart),
    route: polyline(route),
    gateFound: gate !== undefined,
    marks: [
      ...nests.map((nest) => mark(nest, nestSprite(nest))),
      ...things.map((thing) => mark(thing, thing.kind)),
      ...(gate ? [mark(gate, 'gate')] : []),
      ...(me.carrying ? [] : [mark(crucible, 'crucible')]),
    ],
    me: { x: me.x, y: me.y },
  };
}
