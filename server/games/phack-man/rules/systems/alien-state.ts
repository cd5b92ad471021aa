import { distance, type Point } from '../../../kit/geometry.ts';
import { type Direction, gridDistance, nearestSpot, railAhead } from '../maze/grid.ts';
import { least, standingCrew } from '../model/crew.ts';
import { emit } from '../model/events.ts';
import { award, ledgerOf } from '../model/score.ts';
import {
  type Alien,
  type Floor,
  type Janitor,
  type Nest,
  nextId,
  type State,
} from '../model/state.ts';
import type { Pose } from '../model/view.ts';
import {
  ALIENS,
  COLOURS,
  type Colour,
  DAMAGE_FACTORS,
  type DamageType,
  isBoss,
  NESTS,
  speciesOf,
} from '../tables/aliens.ts';
import { hasPerk, PERK } from '../tables/perks.ts';
import { POINTS } from '../tables/tuning.ts';
import { statsOf } from '../tables/upgrades.ts';
import { awardChained, extendChain } from './chain.ts';
import { isScoringHorde } from './horde.ts';
import { perksOnKill } from './perk-effects.ts';
import { isFleeing } from './surge.ts';

export function isAlien(target: Alien | Nest): target is Alien {
  return target.kind in ALIENS;
}

/** From 0 to 1. */
export function healthShareOf(target: Alien | Nest): number {
  const full = isAlien(target) ? fullHealthOf(target) : NESTS[target.kind].health;
  return target.health / full;
}

export function fullHealthOf({ kind, colour }: Pick<Alien, 'kind' | 'colour'>): number {
  return ALIENS[kind].health * COLOURS[colour].healthFactor;
}

export function poseOf({ floor, tick }: State, alien: Alien): Pose {
  if (isFleeing(floor, alien)) return 'fleeing';
  if (alien.windUp) return 'windingUp';
  return tick < alien.restingUntil ? 'resting' : alien.mood;
}

export function bossOf({ aliens }: Floor): Alien | undefined {
  return aliens.find(({ kind }) => isBoss(kind));
}

/** How many living aliens came from one spawner or boss. */
export function broodOf({ aliens }: Floor, parent: { id: number }): number {
  return aliens.filter(({ parentId }) => parentId === parent.id).length;
}

export function wake(state: State, alien: Alien): void {
  if (alien.mood !== 'asleep') return;
  alien.mood = 'chasing';
  emit(state, { kind: 'bossWakes', x: alien.x, y: alien.y });
}

export function isWithin(from: Point, to: Point, tiles: number): boolean {
  return gridDistance(from, to) <= tiles;
}

/** The nearest who is in plain view down a straight rail. */
export function janitorInLine(state: State, spot: Point, reach: number): Janitor | undefined {
  const seen = standingCrew(state).filter((janitor) => railTo(state, spot, janitor, reach));
  return least(seen, (janitor) => gridDistance(spot, janitor));
}

export function directionToJanitor(
  state: State,
  spot: Point,
  reach: number,
): Direction | undefined {
  const janitor = janitorInLine(state, spot, reach);
  return janitor && railTo(state, spot, janitor, reach);
}

function railTo({ floor }: State, spot: Point, to: Point, reach: number): Direction | undefined {
  const { x, y } = nearestSpot(to);
  const tiles = gridDistance(spot, { x, y });
  if (tiles === 0 || tiles > reach || (x !== spot.x && y !== spot.y)) return undefined;
  const across = x > spot.x ? 'right' : 'left';
  const along = y > spot.y ? 'down' : 'up';
  const way = y === spot.y ? across : along;
  return railAhead(floor.terrain, spot, way, tiles).length === tiles ? way : undefined;
}

/** A death replaces the floor's list, so a caller may be looping over the old one. */
export function hurt(state: State, target: Alien | Nest, damage: number, type: DamageType): void {
  if (target.health <= 0) return;
  const factor = isAlien(target) ? factorFor(target.colour, type) * brittleness(state, target) : 1;
  target.health = Math.max(0, target.health - damage * factor);
  if (target.health > 0) {
    emit(state, { kind: 'hurt', x: target.x, y: target.y });
    if (isAlien(target)) wake(state, target);
  } else if (isAlien(target)) kill(state, target);
  else destroy(state, target);
  if (isAlien(target) && type === 'blast') afterBlast(state, target);
}

function afterBlast(state: State, alien: Alien): void {
  if (hasPerk(state, 'concussion')) halt(alien, state.tick + PERK.concussion.ticks);
  if (alien.health > 0 || !hasPerk(state, 'chainReaction')) return;
  const { tiles, damage } = PERK.chainReaction;
  emit(state, { kind: 'blast', x: alien.x, y: alien.y });
  for (const next of state.floor.aliens) {
    if (distance(alien, next) <= tiles) hurt(state, next, damage, 'blast');
  }
}

/** Nothing stops a boss. */
export function halt(alien: Alien, until: number): void {
  if (!isBoss(alien.kind)) alien.restingUntil = Math.max(alien.restingUntil, until);
}

/** The share of its speed that an alien loses at a point: 0 away from any Snail Device. */
export function slowAt({ floor, upgrades }: State, point: Point): number {
  for (const gadget of floor.gadgets) {
    if (gadget.kind !== 'snailDevice') continue;
    const { reachTiles, slowPercent } = statsOf(gadget.kind, upgrades);
    if (distance(gadget, point) <= reachTiles) return slowPercent / 100;
  }
  return 0;
}

function brittleness(state: State, alien: Alien): number {
  return hasPerk(state, 'brittle') && slowAt(state, alien) > 0 ? PERK.brittle.factor : 1;
}

function factorFor(colour: Colour, type: DamageType): number {
  const { weakTo, resists } = COLOURS[colour];
  if (type === weakTo) return DAMAGE_FACTORS.weakness;
  return type === resists ? DAMAGE_FACTORS.resistance : 1;
}

export function kill(state: State, alien: Alien): void {
  const { floor } = state;
  const bounty = speciesOf(alien.kind).points;
  alien.health = 0;
  floor.aliens = floor.aliens.filter((other) => other !== alien);
  ledgerOf(state).kills += 1;
  emit(state, { kind: bounty ? 'bossDown' : 'kill', x: alien.x, y: alien.y });
  extendChain(state);
  if (bounty) award(state, 'boss', bounty);
  else if (floor.surge?.points) awardChained(state, 'surge', floor.surge.points, alien);
  else if (isScoringHorde(state)) awardChained(state, 'horde', POINTS.hordeKill, alien);
  dropScience(state, alien);
  perksOnKill(state);
}

function dropScience(state: State, alien: Alien): void {
  const { floor } = state;
  if (floor.scienceLeft === 0) return;
  floor.scienceLeft -= 1;
  const at = nearestSpot(alien);
  floor.nodes.push({ id: nextId(state), kind: 'science', points: POINTS.science, ...at });
}

function destroy(state: State, nest: Nest): void {
  const { floor } = state;
  if (nest.destroyedAt === undefined) {
    award(state, 'nests', POINTS.nest);
    if (hasPerk(state, 'bounty')) state.industry += PERK.bounty.industry;
  }
  nest.destroyedAt = state.tick;
  if (nest.kind !== 'spawner') floor.nests = floor.nests.filter((other) => other !== nest);
  emit(state, { kind: 'nestDown', x: nest.x, y: nest.y });
}
