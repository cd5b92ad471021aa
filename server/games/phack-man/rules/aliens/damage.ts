import { announce } from '../events.ts';
import { nearestSpot } from '../maze/rails.ts';
import { award, ledgerOf } from '../score.ts';
import { type Alien, type Nest, nextId, type State } from '../state.ts';
import { POINTS } from '../tuning.ts';
import { isAlien, wake } from './condition.ts';
import { COLOURS, type Colour, DAMAGE_FACTORS, type DamageType, speciesOf } from './kinds.ts';

/** A death replaces the floor's list, so a caller may be looping over the old one. */
export function hurt(state: State, target: Alien | Nest, damage: number, type: DamageType): void {
  if (target.health <= 0) return;
  const factor = isAlien(target) ? factorFor(target.colour, type) : 1;
  target.health = Math.max(0, target.health - damage * factor);
  if (target.health > 0) {
    announce(state, { kind: 'hurt', x: target.x, y: target.y });
    if (isAlien(target)) wake(state, target);
  } else if (isAlien(target)) kill(state, target);
  else destroy(state, target);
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
  announce(state, { kind: bounty ? 'bossDown' : 'kill', x: alien.x, y: alien.y });
  if (bounty) award(state, 'boss', bounty);
  else if (floor.crucible.liftedAt !== undefined) award(state, 'horde', POINTS.hordeKill);
  dropScience(state, alien);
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
  if (nest.destroyedAt === undefined) award(state, 'nests', POINTS.nest);
  nest.destroyedAt = state.tick;
  if (nest.kind !== 'spawner') floor.nests = floor.nests.filter((other) => other !== nest);
  announce(state, { kind: 'nestDown', x: nest.x, y: nest.y });
}
