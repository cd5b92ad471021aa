import { TICKS_PER_SECOND } from '../../../../arena/protocol/arena-game.ts';
import { distance, type Point } from '../../../kit/geometry.ts';
import {
  ahead,
  type Direction,
  exitsFrom,
  nearestSpot,
  OPPOSITE,
  railAhead,
  STEP,
  type Terrain,
} from '../maze/grid.ts';
import { standingCrew } from '../model/crew.ts';
import { emit, emitLine, tell } from '../model/events.ts';
import { ledgerOf } from '../model/score.ts';
import {
  type Alien,
  type Janitor,
  type Nest,
  nextId,
  type Shot,
  type State,
} from '../model/state.ts';
import { COLOURS } from '../tables/aliens.ts';
import { GUNS, type Gun } from '../tables/guns.ts';
import { hasPerk } from '../tables/perks.ts';
import { BATTERY } from '../tables/tuning.ts';
import { hurt } from './alien-state.ts';

const BODY_RADIUS_TILES = 1;

type Muzzle = Point & { facing: Direction };

type Target = Alien | Nest | Shot;

export function shoot(state: State, janitor: Janitor): void {
  if (!isLoaded(state, janitor)) return;
  spendShot(state, janitor);
  if (hasPerk(state, 'crossfire')) {
    const others = waysOut(state, janitor).filter((way) => way !== janitor.facing);
    for (const way of others) snapShot(state, janitor, way);
  }

  const { floor } = state;
  const gun = GUNS[janitor.gun];
  const { seat, x, y, facing } = janitor;
  const tilesLeft = rangeFrom(floor.terrain, janitor, gun);
  if (gun.tilesPerSecond) {
    floor.shots.push({ id: nextId(state), kind: janitor.gun, seat, x, y, facing, tilesLeft });
    emit(state, { kind: 'shot', by: seat, x, y });
    return;
  }
  emit(state, { kind: 'arc', by: seat, x, y, to: ahead(janitor, facing, tilesLeft) });
  for (const target of inLine(targetsOf(state), janitor, tilesLeft)) hit(state, target, gun);
}

/** The Tail Gunner's, who fires only when there is something to hit. */
export function shootBehind(state: State, janitor: Janitor): void {
  if (!isLoaded(state, janitor)) return;
  const ways = hasPerk(state, 'crossfire') ? waysOut(state, janitor) : [OPPOSITE[janitor.facing]];
  if (ways.map((way) => snapShot(state, janitor, way)).includes(true)) spendShot(state, janitor);
}

function isLoaded({ tick }: State, janitor: Janitor): boolean {
  return janitor.battery > 0 && tick >= janitor.shotAllowedAt;
}

function spendShot(state: State, janitor: Janitor): void {
  const { tick } = state;
  // Shots fall between ticks. Keeping the fraction while the trigger is held keeps the rate true.
  const dueAt = tick - janitor.shotAllowedAt < 1 ? janitor.shotAllowedAt : tick;
  janitor.shotAllowedAt = dueAt + TICKS_PER_SECOND / GUNS[janitor.gun].shotsPerSecond;
  ledgerOf(state).shotsFired += 1;
  drain(state, janitor, BATTERY.perShot);
}

function waysOut({ floor }: State, janitor: Janitor): Direction[] {
  return exitsFrom(floor.terrain, nearestSpot(janitor));
}

/** A shot that the browser does not predict, so it lands at once, as a turret's does. Says if it hit. */
function snapShot(state: State, janitor: Janitor, facing: Direction): boolean {
  const gun = GUNS[janitor.gun];
  const muzzle = { x: janitor.x, y: janitor.y, facing };
  const queue = inLine(targetsOf(state), muzzle, rangeFrom(state.floor.terrain, muzzle, gun));
  const struck = gun.tilesPerSecond ? queue.slice(0, 1) : queue;
  const last = struck.at(-1);
  if (!last) return false;
  emitLine(state, 'zap', janitor, last);
  if (gun.splashTiles) splash(state, last, gun, gun.splashTiles);
  else for (const target of struck) hit(state, target, gun);
  return true;
}

export function leakBatteries(state: State): void {
  for (const janitor of standingCrew(state)) {
    drain(state, janitor, BATTERY.leakPerSecond / TICKS_PER_SECOND);
  }
}

export function drain(state: State, janitor: Janitor, charge: number): void {
  if (janitor.battery === 0) return;
  janitor.battery = Math.max(janitor.battery - charge, 0);
  if (janitor.battery === 0) tell(state, janitor, 'batteryFlat');
}

export function flyBullets(state: State): void {
  for (const shot of [...state.floor.shots]) {
    if (shot.kind !== 'spit') fly(state, shot, GUNS[shot.kind]);
  }
}

function fly(state: State, bullet: Shot, gun: Gun): void {
  const tiles = Math.min((gun.tilesPerSecond ?? Infinity) / TICKS_PER_SECOND, bullet.tilesLeft);
  const [target] = inLine(targetsOf(state), bullet, tiles);
  Object.assign(bullet, ahead(bullet, bullet.facing, tiles));
  bullet.tilesLeft -= tiles;
  if (!target && bullet.tilesLeft > 0) return;

  remove(state, bullet);
  if (gun.splashTiles) splash(state, target ?? bullet, gun, gun.splashTiles);
  else if (target) hit(state, target, gun);
}

function splash(state: State, { x, y }: Point, gun: Gun, reach: number): void {
  emit(state, { kind: 'blast', x, y });
  const caught = targetsOf(state).filter((target) => distance({ x, y }, target) <= reach);
  for (const target of caught) hit(state, target, gun);
}

function hit(state: State, target: Target, { damage, damageType }: Gun): void {
  if ('health' in target) {
    const weakness =
      'colour' in target && hasPerk(state, 'solvent') && COLOURS[target.colour].weakTo;
    hurt(state, target, damage, weakness || damageType);
    return;
  }
  remove(state, target);
  emit(state, { kind: 'hurt', x: target.x, y: target.y });
}

function targetsOf({ floor: { aliens, nests, shots } }: State): Target[] {
  return [
    ...aliens,
    ...nests.filter(({ health }) => health > 0),
    ...shots.filter(({ kind }) => kind === 'spit'),
  ];
}

function remove({ floor }: State, gone: Shot): void {
  floor.shots = floor.shots.filter((shot) => shot !== gone);
}

/** How far a shot flies before a wall or its own range stops it. */
export function rangeFrom(terrain: Terrain, from: Muzzle, { rangeTiles }: Gun): number {
  const last = railAhead(terrain, from, from.facing, rangeTiles).at(-1) ?? nearestSpot(from);
  return Math.min(tilesAlong(from, last) + BODY_RADIUS_TILES, rangeTiles);
}

/** Whatever a shot would touch in its next few tiles, nearest first. */
export function inLine<Target extends Point>(
  targets: readonly Target[],
  from: Muzzle,
  tiles: number,
): Target[] {
  const across = STEP[from.facing].x === 0 ? 'x' : 'y';
  return targets
    .filter((target) => {
      const along = tilesAlong(from, target);
      const isOnLine = Math.abs(target[across] - from[across]) <= BODY_RADIUS_TILES;
      return isOnLine && along >= 0 && along <= tiles + BODY_RADIUS_TILES;
    })
    .sort((a, b) => tilesAlong(from, a) - tilesAlong(from, b));
}

function tilesAlong({ x, y, facing }: Muzzle, to: Point): number {
  return (to.x - x) * STEP[facing].x + (to.y - y) * STEP[facing].y;
}
