import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { distance, type Point } from '../../../kit/geometry.ts';
import { searchFrom } from '../maze/distances.ts';
import {
  DIRECTIONS,
  type Direction,
  glide,
  isOnSpot,
  railAhead,
  stepsPerTick,
} from '../maze/grid.ts';
import { carrierOf, least, nearestJanitor } from '../model/crew.ts';
import { emit, emitLine } from '../model/events.ts';
import type { Gadget, State } from '../model/state.ts';
import type { SeenGadget } from '../model/view.ts';
import { type GadgetKind, isBuilding, type Stats, typeOf } from '../tables/gadgets.ts';
import { hasPerk, PERK } from '../tables/perks.ts';
import { BUILDING, GADGET } from '../tables/tuning.ts';
import { statsOf } from '../tables/upgrades.ts';
import { hurt } from './alien-state.ts';
import { runDrones } from './drones.ts';
import { isAt, isMobile, isSlimed } from './placement.ts';
import {
  AREAS,
  type Area,
  aliensIn,
  everythingIn,
  shapeOf,
  type Target,
  targetIn,
  touches,
} from './targeting.ts';

export const GADGET_SYSTEMS: readonly ((state: State) => void)[] = [
  expireGadgets,
  followJanitor,
  runGadgets,
  runDrones,
  gnawBuildings,
  destroySlimedGadgets,
];

/** A gadget at work, with its upgrades and its reach worked out. */
interface Action {
  state: State;
  gadget: Gadget;
  stats: Required<Stats>;
  area: Area;
}

/** What each does when ready. The rest act through `detonate`, `slowAt` and `isInhibited`. */
const EFFECTS: Record<GadgetKind, ((action: Action) => void) | undefined> = {
  fixedTurret: shoot,
  omniTurret: shoot,
  movableTurret: shoot,
  laser: burn,
  spreadBomb: goOff,
  spreadMine: triggerMine,
  electricField: shock,
  remoteBomb: undefined,
  snailDevice: undefined,
  inhibitor: undefined,
};

function runGadgets(state: State): void {
  for (const gadget of state.floor.gadgets) {
    const effect = EFFECTS[gadget.kind];
    if (!effect || state.tick < gadget.readyAt) continue;
    gadget.readyAt = state.tick + GADGET.watchTicks;
    effect(actionOf(state, gadget));
  }
}

export function detonate(state: State, gadget: Gadget): void {
  explode(actionOf(state, gadget));
}

export function remove(
  state: State,
  gadget: SeenGadget,
  how: 'blast' | 'sold' | 'gadgetLost',
): void {
  state.floor.gadgets = state.floor.gadgets.filter((other) => other !== gadget);
  emit(state, { kind: how, x: gadget.x, y: gadget.y });
}

function actionOf(state: State, gadget: Gadget): Action {
  const stats = statsOf(gadget.kind, state.upgrades);
  const area = AREAS[shapeOf(gadget.kind, state)](state.floor.terrain, gadget, stats.reachTiles);
  return { state, gadget, stats, area };
}

function shoot(action: Action): void {
  const { state, gadget, area } = action;
  const target = targetIn(state, area);
  if (!target) return;
  reload(action);
  emitLine(state, 'zap', gadget, target);
  harm(action, [target]);
  if (hasPerk(state, 'ricochet')) ricochet(action, target);
}

function ricochet(action: Action, from: Target): void {
  const isNear = (point: Point): boolean =>
    point !== from && distance(from, point) <= PERK.ricochet.tiles;
  const next = least(aliensIn(action.state, isNear), (alien) => distance(from, alien));
  if (!next) return;
  emitLine(action.state, 'zap', from, next);
  harm(action, [next]);
}

function reload({ state, gadget, stats }: Action): void {
  const carrier = hasPerk(state, 'jumpLeads') && carrierOf(state);
  const isBoosted = carrier && distance(carrier, gadget) <= PERK.jumpLeads.tiles;
  gadget.readyAt = state.tick + ticksIn(stats.delaySeconds / (isBoosted ? PERK.jumpLeads.rate : 1));
}

/** It holds its charge until there is something to spend it on. */
function burn(action: Action): void {
  const { state, gadget, area } = action;
  const targets = everythingIn(state, area);
  if (targets.length === 0) return;
  reload(action);
  const ways = shapeOf(gadget.kind, state) === 'cross' ? DIRECTIONS : [gadget.facing];
  for (const way of ways) showArm(action, 'beam', way);
  harm(action, targets);
}

function explode(action: Action): void {
  remove(action.state, action.gadget, 'blast');
  scorch(action);
}

function scorch(action: Action): void {
  for (const way of DIRECTIONS) showArm(action, 'flame', way);
  harm(action, everythingIn(action.state, action.area));
}

/** With Encore it outlives its first blast, and makes the second as it expires. */
function goOff(action: Action): void {
  const { state, gadget } = action;
  if (!hasPerk(state, 'encore')) {
    explode(action);
    return;
  }
  gadget.expiresAt = state.tick + PERK.encore.ticks;
  gadget.readyAt = gadget.expiresAt;
  emit(state, { kind: 'blast', x: gadget.x, y: gadget.y });
  scorch(action);
}

function triggerMine(action: Action): void {
  if (action.state.floor.aliens.some((alien) => touches(alien, action.gadget))) goOff(action);
}

/** Its damage comes in small shocks, so that nothing can dash across between two of them. */
function shock(action: Action): void {
  const { state, gadget, stats, area } = action;
  const targets = everythingIn(state, area);
  if (targets.length === 0) return;
  gadget.expiresAt ??= state.tick + ticksIn(stats.lifeSeconds);
  gadget.readyAt = state.tick + GADGET.shockTicks;
  for (const target of targets) emitLine(state, 'pulse', gadget, target);
  harm(action, targets, (stats.damage * GADGET.shockTicks) / ticksIn(stats.delaySeconds));
}

function harm({ state, gadget, stats }: Action, targets: Target[], damage = stats.damage): void {
  const { damageType = 'kinetic' } = typeOf(gadget.kind);
  for (const target of targets) hurt(state, target, damage, damageType);
}

function showArm({ state, gadget, stats }: Action, kind: 'beam' | 'flame', way: Direction): void {
  const end = railAhead(state.floor.terrain, gadget, way, stats.reachTiles).at(-1);
  if (end) emitLine(state, kind, gadget, end);
}

/** Movable Turrets queue up behind the nearest janitor, the oldest nearest. */
function followJanitor(state: State): void {
  state.floor.gadgets.filter(isMobile).forEach((turret, place) => {
    if (isOnSpot(turret)) {
      const leader = nearestJanitor(state, turret);
      if (!leader) return;
      const search = searchFrom(state.floor.terrain, leader);
      const way = search.wayFrom(turret);
      if (!way || search.to(turret) <= BUILDING.followTiles * (place + 1)) return;
      turret.facing = way;
    }
    glide(turret, stepsPerTick(typeOf(turret.kind).stats.tilesPerSecond ?? 0));
  });
}

function expireGadgets(state: State): void {
  for (const gadget of state.floor.gadgets) {
    if (state.tick >= (gadget.expiresAt ?? Infinity)) lose(state, gadget);
  }
}

/** Slime sets an explosive off: otherwise no bomb could be used on an alien that trails slime. */
function destroySlimedGadgets(state: State): void {
  for (const gadget of state.floor.gadgets) {
    const { immune } = typeOf(gadget.kind);
    if (!immune && isSlimed(state.floor.terrain, gadget, gadget.side)) lose(state, gadget);
  }
}

function lose(state: State, gadget: Gadget): void {
  if (isExplosive(gadget)) detonate(state, gadget);
  else remove(state, gadget, 'gadgetLost');
}

function isExplosive({ kind }: Gadget): boolean {
  return typeOf(kind).damageType === 'blast';
}

function gnawBuildings(state: State): void {
  if (state.tick % BUILDING.gnawTicks !== 0) return;
  for (const building of state.floor.gadgets.filter(isBuilding)) {
    const gnawers = state.floor.aliens.filter(
      (alien) => distance(alien, building) <= BUILDING.gnawTiles,
    );
    if (gnawers.length === 0) continue;
    building.health -= gnawers.length;
    if (building.health > 0) emit(state, { kind: 'gnaw', x: building.x, y: building.y });
    else remove(state, building, 'gadgetLost');
  }
}

export function isInhibited({ floor }: State, nest: Point): boolean {
  return floor.gadgets.some((gadget) => gadget.kind === 'inhibitor' && isAt(nest, gadget));
}

/** The share that is left of a gadget's life, fuse or recharge, while one is running. */
export function timerOf({ tick, floor, upgrades }: State, gadget: Gadget): number | undefined {
  const { kind, readyAt, expiresAt } = gadget;
  const shareUntil = (endsAt: number, stat: 'lifeSeconds' | 'delaySeconds'): number | undefined =>
    endsAt > tick ? (endsAt - tick) / ticksIn(statsOf(kind, upgrades)[stat]) : undefined;

  if (expiresAt !== undefined && isExplosive(gadget)) return (expiresAt - tick) / PERK.encore.ticks;
  if (expiresAt !== undefined) return shareUntil(expiresAt, 'lifeSeconds');
  if (kind === 'remoteBomb') return shareUntil(floor.detonatorReadyAt ?? 0, 'delaySeconds');
  // An idle Laser is always within `watchTicks` of ready, which must not show as a recharge.
  return typeOf(kind).warmsUp ? shareUntil(readyAt - GADGET.watchTicks, 'delaySeconds') : undefined;
}
