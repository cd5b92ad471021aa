import { TICKS_PER_SECOND } from '../../../../arena/protocol/arena-game.ts';
import { distance, type Point } from '../../../kit/geometry.ts';
import { hurt } from '../aliens/damage.ts';
import { announce } from '../events.ts';
import { ahead } from '../maze/rails.ts';
import type { Alien, Nest, Shot, State } from '../state.ts';
import { GUNS, type Gun } from '../upgrades/mods.ts';
import { inLine } from './line-of-fire.ts';

type Target = Alien | Nest | Shot;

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
  announce(state, { kind: 'blast', x, y });
  const caught = targetsOf(state).filter((target) => distance({ x, y }, target) <= reach);
  for (const target of caught) hit(state, target, gun);
}

export function hit(state: State, target: Target, { damage, damageType }: Gun): void {
  if ('health' in target) {
    hurt(state, target, damage, damageType);
    return;
  }
  remove(state, target);
  announce(state, { kind: 'hurt', x: target.x, y: target.y });
}

export function targetsOf({ floor: { aliens, nests, shots } }: State): Target[] {
  return [
    ...aliens,
    ...nests.filter(({ health }) => health > 0),
    ...shots.filter(({ kind }) => kind === 'spit'),
  ];
}

function remove({ floor }: State, gone: Shot): void {
  floor.shots = floor.shots.filter((shot) => shot !== gone);
}
