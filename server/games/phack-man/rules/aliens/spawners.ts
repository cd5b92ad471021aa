import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { announce } from '../events.ts';
import { isInhibited } from '../gadgets/auras.ts';
import type { Nest, State } from '../state.ts';
import { broodOf } from './condition.ts';
import { hordeOf, isHorde } from './horde.ts';
import { type AlienKind, NESTS } from './kinds.ts';
import { addAlien } from './populate.ts';
import { isWithin } from './senses.ts';
import { HORDE, SPAWNING } from './tuning.ts';

export function runSpawner(state: State, nest: Nest): void {
  if (!nest.breeds || isInhibited(state, nest)) return;
  if (nest.health > 0) breed(state, nest, nest.breeds);
  else regrow(state, nest);
}

function breed(state: State, nest: Nest, kind: AlienKind): void {
  const { floor, janitor, tick } = state;
  const lifted = floor.crucible.liftedAt !== undefined;
  const { brood, everySeconds } = lifted ? hordeOf(state) : SPAWNING.calm;
  if (broodOf(floor, nest) >= brood) return;
  nest.growthTicks += 1;
  if (nest.growthTicks < ticksIn(everySeconds) || (lifted && !isHorde(state))) return;
  if (isWithin(nest, janitor, SPAWNING.elbowRoomTiles)) return;
  nest.growthTicks = 0;
  addAlien(state, kind, nest, { parentId: nest.id }).restingUntil = tick + SPAWNING.hatchTicks;
  announce(state, { kind: 'spawn', x: nest.x, y: nest.y });
}

/** One that is destroyed during the carry takes as long again. */
function regrow(state: State, nest: Nest): void {
  const { liftedAt } = state.floor.crucible;
  if (liftedAt === undefined) return;
  if (state.tick < Math.max(liftedAt, nest.destroyedAt ?? 0) + HORDE.regrowTicks) return;
  nest.health = NESTS.spawner.health;
  announce(state, { kind: 'regrow', x: nest.x, y: nest.y });
}
