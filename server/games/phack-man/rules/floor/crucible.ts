import { TICKS_PER_SECOND, ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { distance } from '../../../kit/geometry.ts';
import { bossOf } from '../aliens/condition.ts';
import { announce } from '../events.ts';
import { planOf } from '../floors.ts';
import { isFloor, type Terrain, TILE } from '../maze/terrain.ts';
import { endRun } from '../result.ts';
import { award } from '../score.ts';
import type { State } from '../state.ts';
import { CONTACT_TILES, CRUCIBLE, POINTS } from '../tuning.ts';
import { passGate } from './gate.ts';

/** How long a full Crucible lasts. */
export function energySecondsOn(floor: number): number {
  return planOf(floor).routeTiles / CRUCIBLE.routeTilesPerSecond + CRUCIBLE.spareSeconds;
}

/** One input's worth of lifting. Letting go, or moving, starts it again. */
export function heave(state: State, isHeaving: boolean): void {
  const { crucible } = state.floor;
  crucible.liftTicks = isHeaving && mayLift(state) ? crucible.liftTicks + 1 : 0;
  if (crucible.liftTicks >= CRUCIBLE.liftTicks) lift(state);
}

function mayLift({ floor, janitor, cells }: State): boolean {
  return (
    distance(janitor, floor.crucible) <= CONTACT_TILES &&
    floor.gate.found &&
    cells >= planOf(floor.number).cellsNeeded &&
    !bossOf(floor)
  );
}

export function lift(state: State): void {
  const { crucible, number, terrain } = state.floor;
  state.cells = Math.max(state.cells - planOf(number).cellsNeeded, 0);
  state.janitor.carrying = true;
  crucible.liftedAt = state.tick;
  crucible.energyTicks = ticksIn(energySecondsOn(number));
  award(state, 'cleanliness', POINTS.cleanPerPercent * cleanPercentOf(terrain));
  announce(state, { kind: 'lift' });
}

function cleanPercentOf({ tiles }: Terrain): number {
  const floor = tiles.filter(isFloor);
  return Math.floor((100 * floor.filter((tile) => tile !== TILE.infected).length) / floor.length);
}

/** Lives, drones and barriers could otherwise soak up a whole carry, and no defence would be needed. */
export function spill({ floor }: State): void {
  const lost = ticksIn(planOf(floor.number).horde.spillSeconds);
  // The last tick is left for `carryCrucible`, which ends the run unless he has reached the gate.
  floor.crucible.energyTicks = Math.max(floor.crucible.energyTicks - lost, 1);
}

export function carryCrucible(state: State): void {
  const { janitor, floor } = state;
  const { crucible, gate } = floor;
  if (!janitor.carrying) return;
  crucible.x = janitor.x;
  crucible.y = janitor.y;
  if (distance(janitor, gate) <= CONTACT_TILES) {
    passGate(state);
    return;
  }
  crucible.energyTicks -= 1;
  const seconds = crucible.energyTicks / TICKS_PER_SECOND;
  if (seconds === 0) endRun(state, 'drained');
  else if (seconds <= CRUCIBLE.lowSeconds && Number.isInteger(seconds)) {
    announce(state, { kind: 'energyLow' });
  }
}
