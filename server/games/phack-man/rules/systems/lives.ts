import type { Point } from '../../../kit/geometry.ts';
import { searchFrom } from '../maze/distances.ts';
import { emit } from '../model/events.ts';
import { endRun, ledgerOf } from '../model/score.ts';
import type { Janitor, State } from '../model/state.ts';
import { isBoss } from '../tables/aliens.ts';
import { JANITOR } from '../tables/tuning.ts';
import { kill } from './alien-state.ts';
import { spill } from './crucible.ts';
import { absorbHit } from './drones.ts';

export function isInvulnerable({ tick }: State, janitor: Janitor): boolean {
  return tick < janitor.invulnerableUntil;
}

/** An alien or its spit has reached the janitor. It costs a barrier, or else a drone, or else a life. */
export function hitJanitor(state: State, janitor: Janitor): void {
  if (state.phase !== 'playing' || isInvulnerable(state, janitor)) return;
  if (janitor.carrying) spill(state);
  const shield = absorbHit(state, janitor);
  if (shield === 'barrier') return;
  if (!shield) loseLife(state, janitor);
  if (state.lives === 0) {
    endRun(state, 'killed');
    return;
  }
  janitor.invulnerableUntil = state.tick + JANITOR.invulnerableTicks;
  releaseShockwave(state, janitor);
}

function loseLife(state: State, janitor: Janitor): void {
  state.lives -= 1;
  ledgerOf(state).livesLost += 1;
  emit(state, { kind: 'struck', x: janitor.x, y: janitor.y });
}

/** Clears the rails around the janitor of ordinary aliens and of spit. */
export function releaseShockwave(state: State, janitor: Janitor): void {
  const { floor } = state;
  const search = searchFrom(floor.terrain, janitor);
  const isCaught = (point: Point): boolean => search.to(point) <= JANITOR.shockwaveTiles;
  emit(state, { kind: 'shockwave', x: janitor.x, y: janitor.y });
  for (const alien of floor.aliens) {
    if (!isBoss(alien.kind) && isCaught(alien)) kill(state, alien);
  }
  floor.shots = floor.shots.filter((shot) => shot.kind !== 'spit' || !isCaught(shot));
}
