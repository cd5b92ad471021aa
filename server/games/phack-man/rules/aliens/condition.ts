import { announce } from '../events.ts';
import type { Alien, Floor, Nest, State } from '../state.ts';
import type { Pose } from '../view.ts';
import { ALIENS, COLOURS, isBoss, NESTS } from './kinds.ts';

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

export function poseOf({ tick }: State, alien: Alien): Pose {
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
  announce(state, { kind: 'bossWakes', x: alien.x, y: alien.y });
}
