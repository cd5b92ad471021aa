import { TICKS_PER_SECOND, type Viewer } from '../../../../arena/protocol/arena-game.ts';
import { angleTo, distance, type Point, TURN } from '../../../kit/geometry.ts';
import { Distances } from '../maze/distances.ts';
import { isCharted, nearestSpot, TILE, tileAt } from '../maze/grid.ts';
import { janitorAt, phaseOf } from '../model/crew.ts';
import { emit, type GameEvent } from '../model/events.ts';
import { scoreOf } from '../model/score.ts';
import type { Alien, Floor, Gadget, Hazard, Janitor, Nest, Shot, State } from '../model/state.ts';
import type {
  SeenAlien,
  SeenDrone,
  SeenGadget,
  SeenHazard,
  SeenJanitor,
  SeenMate,
  SeenNest,
  View,
  ViewEvent,
} from '../model/view.ts';
import { planOf } from '../tables/floors.ts';
import { isBuilding } from '../tables/gadgets.ts';
import { BUILDING, CRUCIBLE, JANITOR } from '../tables/tuning.ts';
import { bossOf, healthShareOf, poseOf } from './alien-state.ts';
import { chainSeen } from './chain.ts';
import { timerOf } from './gadgets.ts';
import { stageOf } from './hazard-state.ts';
import { isInvulnerable, recoveryOf } from './lives.ts';
import { pingsOf } from './pings.ts';
import { surgeLeft } from './surge.ts';

/** The two ways in which a place can be known. Both are shared by the whole crew. */
interface Sight {
  /** A janitor has been near it, so fixed things there are shown. */
  hasExplored(place: Point): boolean;
  /** A janitor or a building is near it now, so moving things there are shown. */
  sees(place: Point): boolean;
}

export function sightOf({ crew, floor }: State): Sight {
  const buildings = floor.gadgets.filter(isBuilding);
  return {
    hasExplored: (place) => isCharted(floor.chart, place),
    sees: (place) =>
      crew.some((janitor) => isWithin(JANITOR.sightTiles, janitor, place)) ||
      buildings.some((building) => isWithin(BUILDING.sightTiles, building, place)),
  };
}

function isWithin(tiles: number, from: Point, to: Point): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return dx * dx + dy * dy <= tiles * tiles;
}

export function explore(state: State): void {
  for (const janitor of state.crew) chartAround(state, janitor);
}

/** Charts every tile whose centre is in sight, through walls and for good. */
function chartAround(state: State, janitor: Janitor): void {
  const { floor } = state;
  const { chart, terrain, gate } = floor;
  const eye = nearestSpot(janitor);
  const sight = JANITOR.sightTiles;
  let hasGrown = false;
  for (let y = Math.max(eye.y - sight, 0); y < Math.min(eye.y + sight, chart.height); y++) {
    for (let x = Math.max(eye.x - sight, 0); x < Math.min(eye.x + sight, chart.width); x++) {
      if (chart.tiles[y * chart.width + x] !== TILE.unknown) continue;
      if ((x + 0.5 - eye.x) ** 2 + (y + 0.5 - eye.y) ** 2 > sight ** 2) continue;
      chart.tiles[y * chart.width + x] = tileAt(terrain, x, y);
      hasGrown = true;
    }
  }
  if (!hasGrown) return;
  floor.chartRevision += 1;
  if (gate.found || !isCharted(chart, gate)) return;
  gate.found = true;
  emit(state, { kind: 'gateFound' });
}

/** All that leaves the rules. It names every field that it passes on, so a new one stays secret. */
export function viewFor(state: State, viewer: Viewer): View {
  const { floor } = state;
  // An onlooker watches over the first seat's shoulder.
  const janitor = janitorAt(state, viewer === 'onlooker' ? 0 : viewer);
  const sight = sightOf(state);
  const nests = floor.nests.filter(sight.hasExplored);
  const { gate, gateBearing, route, approaches } = guidanceOf(state, janitor, nests);
  return {
    phase: phaseOf(state, janitor),
    countdown: Math.ceil(state.countdownTicks / TICKS_PER_SECOND),
    floor: floor.number,
    score: scoreOf(state),
    industry: state.industry,
    science: state.science,
    cells: state.cells,
    chain: chainSeen(state),
    surge: surgeLeft(state),
    activeGadget: janitor.activeGadget,
    upgrades: { ...state.upgrades },
    perks: [...state.perks],
    gun: janitor.gun,
    me: janitorSeen(state, janitor),
    mates: state.crew.filter((mate) => mate !== janitor).map((mate) => mateSeen(state, mate)),
    pings: pingsOf(state),
    drones: dronesSeen(janitor),
    chart: floor.chart,
    chartRevision: floor.chartRevision,
    crucible: crucibleSeen(state),
    gate,
    gateBearing,
    route,
    approaches,
    boss: bossSeen(bossOf(floor)),
    nodes: nodesSeen(floor, sight),
    nests: nests.map((nest) => nestSeen(nest, sight.sees(nest))),
    hazards: floor.hazards
      .filter(sight.hasExplored)
      .map((hazard) => hazardSeen(state, hazard, sight.sees(hazard))),
    gadgets: floor.gadgets.map((gadget) => gadgetSeen(state, gadget)),
    aliens: floor.aliens.filter(sight.sees).map((alien) => alienSeen(state, alien)),
    shots: floor.shots.filter(sight.sees).map((shot) => shotSeen(shot, janitor)),
    events: eventsSeen(state.events, janitor, sight),
  };
}

function janitorSeen(state: State, janitor: Janitor): SeenJanitor {
  const { seat, x, y, facing, turn, turnTicks, carrying, down, battery } = janitor;
  const { lives } = state;
  const invulnerable = isInvulnerable(state, janitor);
  const body = { x, y, facing, turn, turnTicks, carrying, down };
  return { seat, ...body, lives, battery, invulnerable, ...recoveryOf(janitor) };
}

function mateSeen(state: State, mate: Janitor): SeenMate {
  const { seat, x, y, facing, carrying, gun, down, away, ready } = mate;
  const status = {
    down,
    away,
    ready,
    busy: !!mate.busy,
    invulnerable: isInvulnerable(state, mate),
  };
  const drones = dronesSeen(mate);
  return { id: seat, x, y, facing, carrying, gun, drones, ...status, ...recoveryOf(mate) };
}

function dronesSeen({ drones }: Janitor): SeenDrone[] {
  return drones.map(({ kind, barriers }) => ({ kind, barriers }));
}

function shotSeen({ id, kind, x, y, facing, seat }: Shot, viewer: Janitor): View['shots'][number] {
  return { id, kind, x, y, facing, byMate: seat !== undefined && seat !== viewer.seat };
}

function crucibleSeen({ floor, crew }: State): View['crucible'] {
  const { x, y, liftedAt, energyTicks } = floor.crucible;
  const liftTicks = Math.max(...crew.map((janitor) => janitor.liftTicks));
  const lifted = liftedAt === undefined ? liftTicks / CRUCIBLE.liftTicks : 1;
  return { x, y, lifted, energySeconds: energyTicks / TICKS_PER_SECOND };
}

/** A boss sleeps until it is seen. */
function bossSeen(boss: Alien | undefined): View['boss'] {
  if (!boss || boss.mood === 'asleep') return undefined;
  return { kind: boss.kind, health: healthShareOf(boss) };
}

function nestSeen(nest: Nest, isInSight: boolean): SeenNest {
  const { id, kind, x, y, side } = nest;
  const windingUp = isInSight && nest.windUp !== undefined;
  return { id, kind, x, y, side, windingUp, health: healthShareOf(nest) };
}

function hazardSeen(state: State, hazard: Hazard, isInSight: boolean): SeenHazard {
  const { id, kind, x, y, facing } = hazard;
  return { id, kind, x, y, facing, stage: isInSight ? stageOf(state, hazard) : 'ready' };
}

function gadgetSeen(state: State, gadget: Gadget): SeenGadget {
  const { id, kind, x, y, facing, side, health } = gadget;
  return { id, kind, x, y, facing, side, health, timer: timerOf(state, gadget) };
}

function alienSeen(state: State, alien: Alien): SeenAlien {
  const { id, kind, colour, x, y, facing } = alien;
  const pose = poseOf(state, alien);
  return { id, kind, colour, x, y, facing, pose, health: healthShareOf(alien) };
}

/** Two exact bearings would fix the gate's place. */
const COMPASS_POINTS = 16;

const NO_ROUTE: readonly Point[] = [];

/** A spawner and the route both stay put, so the maze is searched once for each spawner. */
const knownApproaches = new WeakMap<Nest, Point[]>();

type Guidance = Pick<View, 'gate' | 'gateBearing' | 'route' | 'approaches'>;

/** The way to the gate. These lines are all that the player is told of the unexplored maze. */
function guidanceOf({ floor, cells }: State, janitor: Janitor, knownNests: Nest[]): Guidance {
  const { gate } = floor;
  if (!gate.found) {
    const hasCells = cells >= planOf(floor.number).cellsNeeded;
    const gateBearing = hasCells ? roughBearing(janitor, gate) : undefined;
    return { gate: undefined, gateBearing, route: NO_ROUTE, approaches: [] };
  }
  return {
    gate: { x: gate.x, y: gate.y },
    gateBearing: undefined,
    route: floor.route,
    approaches: knownNests
      .filter(({ kind }) => kind === 'spawner')
      .map((spawner) => approachOf(floor, spawner)),
  };
}

function roughBearing(from: Point, to: Point): number {
  const step = TURN / COMPASS_POINTS;
  return Math.round(angleTo(from, to) / step) * step;
}

/** From the spawner to the nearest spot of the route. */
function approachOf({ terrain, route }: Floor, spawner: Nest): Point[] {
  const known = knownApproaches.get(spawner);
  if (known) return known;
  const distances = new Distances(terrain, spawner);
  const [nearest = spawner] = route.toSorted((a, b) => distances.to(a) - distances.to(b));
  const approach = distances.pathFrom(nearest).reverse();
  knownApproaches.set(spawner, approach);
  return approach;
}

type SeenNode = View['nodes'][number];

const lastSeen = new WeakMap<Floor, SeenNode[]>();

/**
 * A floor has hundreds of nodes, and few change. Views share the ones that have not, and the list
 * itself if none has, which spares both the copying here and the comparing on the wire.
 */
function nodesSeen(floor: Floor, { hasExplored }: Sight): SeenNode[] {
  const before = lastSeen.get(floor) ?? [];
  const now: SeenNode[] = [];
  let hasChanged = false;
  let next = 0;
  for (const node of floor.nodes) {
    const { id, kind, x, y } = node;
    // Nodes are listed as they were made, so both lists run in order of id.
    while ((before[next]?.id ?? id) < id) next += 1;
    const seen = before[next];
    if (seen?.id === id && seen.x === x && seen.y === y) {
      now.push(seen);
    } else if (hasExplored(node)) {
      now.push({ id, kind, x, y });
      hasChanged = true;
    }
  }
  if (!hasChanged && now.length === before.length) return before;
  lastSeen.set(floor, now);
  return now;
}

type LineEvent = Extract<GameEvent, { to: Point }>;

function eventsSeen(events: readonly GameEvent[], { seat }: Janitor, sight: Sight): ViewEvent[] {
  return events.flatMap((event) => {
    const { only = seat, by = seat } = event;
    const seen = only === seat ? eventSeen(event, sight) : undefined;
    return seen && by !== seat ? { ...seen, byMate: true as const } : (seen ?? []);
  });
}

function eventSeen(event: GameEvent, sight: Sight): ViewEvent | undefined {
  if (event.kind === 'multiplier') return { id: event.id, kind: event.kind, amount: event.amount };
  if (!('x' in event)) return { id: event.id, kind: event.kind };
  if ('to' in event) return partSeen(event, sight);
  const { id, kind, x, y } = event;
  if (kind === 'points')
    return sight.sees(event) ? { id, kind, x, y, amount: event.amount } : undefined;
  // A lost building no longer gives sight, but its loss must still be shown. So must any ping.
  return kind === 'gadgetLost' || kind === 'ping' || sight.sees(event)
    ? { id, kind, x, y }
    : undefined;
}

/** A line is cut short, since its end would give away an unseen alien or an unexplored wall. */
function partSeen(event: LineEvent, { sees, hasExplored }: Sight): ViewEvent | undefined {
  const { id, kind, x, y, to } = event;
  if (sees(event) && sees(to)) return { id, kind, x, y, to };
  const endsOnAlien = kind === 'zap' || kind === 'pulse';
  const points = pointsAlong(event, to);
  const known = points.filter((point) => sees(point) || (!endsOnAlien && hasExplored(point)));
  const [first, last] = [known[0], known.at(-1)];
  return first && last && known.some(sees) ? { id, kind, ...first, to: last } : undefined;
}

/** A tile apart, so that their spacing says nothing of where the line ends. */
function pointsAlong(from: Point, to: Point): Point[] {
  const length = distance(from, to);
  const points: Point[] = [];
  for (let tiles = 0; tiles < length; tiles++) {
    const share = tiles / length;
    points.push({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  }
  return [...points, to];
}
