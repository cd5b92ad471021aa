import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { standingCrew } from '../model/crew.ts';
import { emit } from '../model/events.ts';
import type { Alien, Hazard, Janitor, State } from '../model/state.ts';
import { isBoss } from '../tables/aliens.ts';
import { HAZARD, type Trap, trapOf } from '../tables/decks.ts';
import { GUNS } from '../tables/guns.ts';
import { hurt, kill } from './alien-state.ts';
import { sightOf } from './fog.ts';
import { isInReach, isOnPlate, isSecured, stageOf } from './hazard-state.ts';
import { hitJanitor } from './lives.ts';
import { drain, inLine, rangeFrom } from './shooting.ts';

const TRIGGERS: Readonly<Record<Trap['trigger'], (state: State, hazard: Hazard) => boolean>> = {
  footstep: (state, hazard) => standingCrew(state).some((janitor) => isOnPlate(hazard, janitor)),
  timer: () => true,
  disturbance: (state, hazard) =>
    state.floor.aliens.some((alien) => isOnPlate(hazard, alien)) ||
    standingCrew(state).some((janitor) => isFiringAt(state, janitor, hazard)),
  weight(state, hazard) {
    const crew = standingCrew(state).filter((janitor) => isOnPlate(hazard, janitor));
    const aliens = state.floor.aliens.filter((alien) => isOnPlate(hazard, alien));
    return (
      crew.some(({ carrying }) => carrying) || crew.length + aliens.length >= HAZARD.trapdoorBodies
    );
  },
};

/** It goes by the gun and not by its bullets, since the Arc has none. */
function isFiringAt({ floor, tick }: State, janitor: Janitor, hazard: Hazard): boolean {
  if (tick >= janitor.shotAllowedAt) return false;
  const range = rangeFrom(floor.terrain, janitor, GUNS[janitor.gun]);
  return inLine([hazard], janitor, range).length > 0;
}

/** A trap is set off only in sight, so every warning is seen and nothing is killed far away. */
export function runTraps(state: State): void {
  const { sees } = sightOf(state);
  for (const hazard of state.floor.hazards) {
    const trap = trapOf(hazard.kind);
    if (!trap) continue;
    const stage = stageOf(state, hazard);
    if (stage === 'active') pulse(state, hazard, trap);
    else if (stage === 'ready' && sees(hazard) && TRIGGERS[trap.trigger](state, hazard)) {
      hazard.firesAt = state.tick + ticksIn(trap.seconds.warning);
      emit(state, { kind: 'trapWarns', x: hazard.x, y: hazard.y });
    }
  }
}

function pulse(state: State, hazard: Hazard, trap: Trap): void {
  const { kind, x, y, firesAt = 0 } = hazard;
  if (state.tick === firesAt) emit(state, { kind, x, y });
  if ((state.tick - firesAt) % HAZARD.pulseTicks !== 0) return;

  for (const alien of state.floor.aliens) {
    if (isInReach(hazard, alien)) catchAlien(state, alien, trap);
  }
  if (isSecured(state.floor.terrain, hazard)) return;
  for (const janitor of standingCrew(state)) {
    if (!isInReach(hazard, janitor)) continue;
    if (trap.janitors === 'hit') hitJanitor(state, janitor);
    else drain(state, janitor, HAZARD.batteryPerPulse);
  }
}

function catchAlien(state: State, alien: Alien, { aliens: effect }: Trap): void {
  if (typeof effect === 'object') hurt(state, alien, effect.damage, effect.type);
  else if (isBoss(alien.kind)) return;
  else if (effect === 'drop') kill(state, alien);
  else alien.restingUntil = Math.max(alien.restingUntil, state.tick + HAZARD.freezeTicks);
}

/** Rollers are heard under a janitor who is walking. */
export function rattle(state: State, janitor: Janitor): void {
  if (state.tick % HAZARD.pulseTicks !== 0) return;
  if (state.floor.hazards.some((hazard) => hazard.kind === 'rollers' && isOnPlate(hazard, janitor)))
    emit(state, { kind: 'rollers', x: janitor.x, y: janitor.y });
}
