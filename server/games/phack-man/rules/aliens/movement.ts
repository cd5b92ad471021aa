import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { slowAt } from '../gadgets/auras.ts';
import { glide, isOnSpot, stepsPerTick } from '../maze/glide.ts';
import { ahead, isJunction, isSpot } from '../maze/rails.ts';
import type { Alien, State } from '../state.ts';
import { finishAttack, startAttack } from './attacks.ts';

import { hordeOf, isHorde } from './horde.ts';

import { isBoss, speciesOf } from './kinds.ts';
import { steer } from './steering.ts';
import { ATTACKS, BOSS_SLOWING_SHARE } from './tuning.ts';

/** Aliens decide only on spots, so they turn at the centres of junctions and attack along rails. */
export function moveAliens(state: State): void {
  for (const alien of state.floor.aliens) {
    if (alien.mood === 'asleep') continue;
    finishAttack(state, alien);
    let steps = stepsPerTick(speedOf(state, alien));
    while (steps > 0 && !isStill(state, alien)) {
      if (isOnSpot(alien)) decide(state, alien);
      if (isStill(state, alien)) break;
      steps = glide(alien, steps);
      if (isOnSpot(alien)) arrive(state, alien);
    }
  }
}

function speedOf(state: State, alien: Alien): number {
  const { tilesPerSecond } = alien.mood === 'charging' ? ATTACKS.charge : speciesOf(alien.kind);
  const hurried = Math.max(tilesPerSecond, isHorde(state) ? hordeOf(state).leastTilesPerSecond : 0);
  return hurried * (1 - slowAt(state, alien) * (isBoss(alien.kind) ? BOSS_SLOWING_SHARE : 1));
}

function isStill({ tick }: State, alien: Alien): boolean {
  return alien.windUp !== undefined || tick < alien.restingUntil;
}

function decide(state: State, alien: Alien): void {
  if (alien.mood === 'charging') return;
  startAttack(state, alien, speciesOf(alien.kind).attacks ?? []);
  if (alien.windUp) alien.facing = alien.windUp.aim;
  else steer(state, alien);
}

function arrive({ floor, tick }: State, alien: Alien): void {
  const { junctionRestSeconds } = speciesOf(alien.kind);
  if (junctionRestSeconds && isJunction(floor.terrain, alien)) {
    alien.restingUntil = tick + ticksIn(junctionRestSeconds);
  }
  if (alien.mood === 'charging' && !isSpot(floor.terrain, ahead(alien, alien.facing))) {
    alien.mood = 'chasing';
    alien.restingUntil = tick + ticksIn(ATTACKS.charge.dazedSeconds);
  }
}
