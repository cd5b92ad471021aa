import { TICKS_PER_SECOND } from '../../../../arena/protocol/arena-game.ts';
import type { Point } from '../../../kit/geometry.ts';
import { searchFrom } from '../maze/distances.ts';
import { helperNear, isStanding, standingCrew } from '../model/crew.ts';
import { emit } from '../model/events.ts';
import { endRun, ledgerOf } from '../model/score.ts';
import type { Janitor, State } from '../model/state.ts';
import type { Recovery } from '../model/view.ts';
import { isBoss } from '../tables/aliens.ts';
import { CREW } from '../tables/crew.ts';
import { hasPerk } from '../tables/perks.ts';
import { JANITOR } from '../tables/tuning.ts';
import { kill } from './alien-state.ts';
import { breakChain } from './chain.ts';
import { spill } from './crucible.ts';
import { absorbHit } from './drones.ts';

export function isInvulnerable({ tick }: State, janitor: Janitor): boolean {
  return tick < janitor.invulnerableUntil;
}

/** An alien or its spit has reached the janitor. It costs a barrier, or else a drone, or else fells them. */
export function hitJanitor(state: State, janitor: Janitor): void {
  if (state.phase !== 'playing' || !isStanding(janitor) || isInvulnerable(state, janitor)) return;
  breakChain(state);
  const shield = absorbHit(state, janitor);
  if (janitor.carrying && !(shield === 'barrier' && hasPerk(state, 'shockAbsorber'))) spill(state);
  if (shield === 'barrier') return;
  if (!shield) fall(state, janitor);
  if (state.lives === 0) return;
  janitor.invulnerableUntil = state.tick + JANITOR.invulnerableTicks;
  releaseShockwave(state, janitor);
}

/** With nobody left to help, which is always so alone, a life is spent to stand everyone up. */
function fall(state: State, janitor: Janitor): void {
  janitor.down = true;
  janitor.busy = undefined;
  janitor.liftTicks = 0;
  if (standingCrew(state).length > 0) emit(state, { kind: 'downed', x: janitor.x, y: janitor.y });
  else rally(state, janitor);
}

function rally(state: State, last: Janitor): void {
  loseLife(state, last);
  if (state.lives === 0) return;
  for (const janitor of state.crew) if (janitor.down) getUp(state, janitor);
}

/** A mate who stays close revives a janitor for nothing. Left too long, it costs a life. */
export function tendFallen(state: State): void {
  for (const janitor of state.crew) {
    if (!janitor.down || state.phase !== 'playing') continue;
    janitor.reviveTicks = helperNear(state, janitor, CREW.reachTiles) ? janitor.reviveTicks + 1 : 0;
    if (janitor.reviveTicks >= CREW.reviveTicks) {
      getUp(state, janitor);
      emit(state, { kind: 'revived', x: janitor.x, y: janitor.y });
    } else if (janitor.reviveTicks === 0 && !janitor.away) bleed(state, janitor);
  }
}

/** The last life is never spent while someone stands: the janitor waits for help instead. */
function bleed(state: State, janitor: Janitor): void {
  janitor.downTicks = Math.min(janitor.downTicks + 1, CREW.bleedTicks);
  if (janitor.downTicks < CREW.bleedTicks) return;
  if (standingCrew(state).length === 0) rally(state, janitor);
  else if (state.lives > 1) {
    loseLife(state, janitor);
    getUp(state, janitor);
  }
}

function getUp({ tick }: State, janitor: Janitor): void {
  janitor.down = false;
  janitor.downTicks = 0;
  janitor.reviveTicks = 0;
  janitor.invulnerableUntil = tick + JANITOR.invulnerableTicks;
}

export function recoveryOf({ down, downTicks, reviveTicks }: Janitor): Recovery {
  const bleedSeconds = down ? Math.ceil((CREW.bleedTicks - downTicks) / TICKS_PER_SECOND) : 0;
  return { revived: reviveTicks / CREW.reviveTicks, bleedSeconds };
}

function loseLife(state: State, janitor: Janitor): void {
  state.lives -= 1;
  ledgerOf(state).livesLost += 1;
  emit(state, { kind: 'struck', x: janitor.x, y: janitor.y });
  if (state.lives === 0) endRun(state, 'killed');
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
