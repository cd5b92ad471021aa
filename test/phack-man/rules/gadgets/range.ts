import { expect } from 'vitest';
import { TILE } from '../../../../server/games/phack-man/rules/maze/grid.ts';
import { applyOrder } from '../../../../server/games/phack-man/rules/systems/orders.ts';
import { addAlien, addNest } from '../../../../server/games/phack-man/rules/systems/spawning.ts';
import { emptyFloor, RAILS } from '../support.ts';

const STURDY = 1000;

/** A firing range: he stands at the crossroads (32, 32), rich, and every corridor is powered. */
export function range({ upgrades = {}, powered = true } = {}) {
  const run = emptyFloor();
  Object.assign(run.state, { industry: 500, upgrades });
  for (const rail of powered ? RAILS : []) {
    run.lay(TILE.powered, { x: 2, y: rail }, { x: 62, y: rail });
    run.lay(TILE.powered, { x: rail, y: 2 }, { x: rail, y: 62 });
  }
  return run.ticks(1);
}

/** Stops time, gives the order and resumes. Answers with the refusal, if there is one. */
export function attempt({ state }, order) {
  applyOrder(state, state.crew[0], { kind: 'select', gadget: 'fixedTurret' });
  applyOrder(state, state.crew[0], { kind: 'use' });
  const refusal = applyOrder(state, state.crew[0], order);
  applyOrder(state, state.crew[0], { kind: 'resume' });
  return refusal;
}

export function placing(gadget, x, y, facing = 'right') {
  return { kind: 'place', gadget, at: { x, y }, facing };
}

export function build(run, gadget, x, y, facing = 'right') {
  expect(attempt(run, placing(gadget, x, y, facing))).toBeUndefined();
  return run.floor.gadgets.at(-1);
}

/** An alien that stands still and outlasts the test. */
export function dummy({ state }, x, y, colour = 'green') {
  const alien = addAlien(state, 'insatiable', { x, y }, { colour });
  return Object.assign(alien, { health: STURDY, restingUntil: Number.MAX_SAFE_INTEGER });
}

/** A nest that does nothing but take damage. */
export function nest({ state }, x, y, kind = 'spawner') {
  return Object.assign(addNest(state, kind, { x, y }, 'curious'), { health: STURDY });
}

export function damageTo(...targets) {
  return targets.map(({ health }) => STURDY - health);
}
