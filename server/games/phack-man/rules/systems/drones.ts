import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { distance, type Point } from '../../../kit/geometry.ts';
import { OPPOSITE } from '../maze/grid.ts';
import { standingCrew } from '../model/crew.ts';
import { emit, emitLine, tell } from '../model/events.ts';
import type { Drone, Janitor, State } from '../model/state.ts';
import { DRONES, type DroneKind, type Stats } from '../tables/gadgets.ts';
import { hasPerk, PERK } from '../tables/perks.ts';
import { DRONE, GADGET } from '../tables/tuning.ts';
import { statsOf } from '../tables/upgrades.ts';
import { hurt } from './alien-state.ts';
import { AREAS, aliensIn, everythingIn, targetIn } from './targeting.ts';

type Behaviour = (state: State, janitor: Janitor, drone: Drone, stats: Required<Stats>) => void;

const BEHAVIOURS: Record<DroneKind, Behaviour> = {
  barrierDrone: growBarrier,
  pulseDrone: firePulses,
};

export function runDrones(state: State): void {
  for (const janitor of standingCrew(state)) {
    for (const drone of janitor.drones) {
      if (state.tick < drone.readyAt) continue;
      drone.readyAt = state.tick + GADGET.watchTicks;
      BEHAVIOURS[drone.kind](state, janitor, drone, statsOf(drone.kind, state.upgrades));
    }
  }
}

/**
 * Spends a barrier or, with none, the newest drone, and says which. A barrier brings its own
 * burst and invulnerability; after a drone, the caller applies the usual ones.
 */
export function absorbHit(state: State, janitor: Janitor): 'barrier' | 'drone' | undefined {
  const { drones } = janitor;
  const guard = drones.findLast(({ barriers }) => barriers > 0);
  if (guard) {
    burstBarrier(state, janitor, guard);
    return 'barrier';
  }
  if (!drones.pop()) return undefined;
  emit(state, { kind: 'droneLost', x: janitor.x, y: janitor.y });
  return 'drone';
}

function burstBarrier(state: State, janitor: Janitor, drone: Drone): void {
  const { tick } = state;
  const { barriers, damage, delaySeconds } = statsOf(drone.kind, state.upgrades);
  // One that is already growing keeps its progress.
  if (drone.barriers === barriers) drone.readyAt = tick + ticksIn(delaySeconds);
  drone.barriers -= 1;
  janitor.invulnerableUntil = tick + DRONE.barrierInvulnerableTicks;
  emit(state, { kind: 'barrier', x: janitor.x, y: janitor.y });
  const isClose = (point: Point): boolean => distance(point, janitor) <= DRONE.barrierTiles;
  for (const alien of aliensIn(state, isClose)) {
    hurt(state, alien, damage, DRONES[drone.kind].damageType);
  }
}

function growBarrier(state: State, janitor: Janitor, drone: Drone, stats: Required<Stats>): void {
  if (drone.barriers >= stats.barriers) return;
  drone.barriers += 1;
  drone.readyAt = state.tick + ticksIn(stats.delaySeconds);
  tell(state, janitor, 'barrierGrown');
}

function firePulses(state: State, janitor: Janitor, drone: Drone, stats: Required<Stats>): void {
  const { terrain } = state.floor;
  const areas = [janitor.facing, OPPOSITE[janitor.facing]]
    .slice(0, hasPerk(state, 'skewer') ? 2 : stats.directions)
    .map((facing) => AREAS.line(terrain, { ...janitor, facing }, stats.reachTiles));
  if (hasPerk(state, 'gimbal')) areas.push(AREAS.circle(terrain, janitor, PERK.gimbal.tiles));
  for (const area of areas) {
    for (let shot = 0; shot < stats.shots; shot++) {
      const target = targetIn(state, area);
      if (!target) break;
      drone.readyAt = state.tick + ticksIn(stats.delaySeconds);
      emitLine(state, 'pulse', janitor, target);
      for (const struck of hasPerk(state, 'skewer') ? everythingIn(state, area) : [target]) {
        hurt(state, struck, stats.damage, DRONES[drone.kind].damageType);
      }
    }
  }
}
