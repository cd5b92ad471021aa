import { burst } from '../aliens/shockwave.ts';
import { announce } from '../events.ts';
import { spill } from '../floor/crucible.ts';
import { absorbHit } from '../gadgets/drones.ts';
import { endRun } from '../result.ts';
import { ledgerOf } from '../score.ts';
import type { State } from '../state.ts';
import { JANITOR } from '../tuning.ts';

export function isInvulnerable({ janitor, tick }: State): boolean {
  return tick < janitor.invulnerableUntil;
}

/** An alien or its spit has reached him. It costs a barrier, or else a drone, or else a life. */
export function strike(state: State): void {
  if (state.phase !== 'playing' || isInvulnerable(state)) return;
  const { janitor } = state;
  if (janitor.carrying) spill(state);
  const shield = absorbHit(state);
  if (shield === 'barrier') return;
  if (!shield) loseLife(state);
  if (janitor.lives === 0) {
    endRun(state, 'killed');
    return;
  }
  janitor.invulnerableUntil = state.tick + JANITOR.invulnerableTicks;
  burst(state);
}

function loseLife(state: State): void {
  const { janitor } = state;
  janitor.lives -= 1;
  ledgerOf(state).livesLost += 1;
  announce(state, { kind: 'struck', x: janitor.x, y: janitor.y });
}
