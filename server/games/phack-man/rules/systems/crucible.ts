import { TICKS_PER_SECOND, ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { distance } from '../../../kit/geometry.ts';
import { isFloor, type Terrain, TILE } from '../maze/grid.ts';
import { carrierOf, helperNear, isFree, isStanding } from '../model/crew.ts';
import { emit, tell } from '../model/events.ts';
import { award, endRun, ledgerOf, wholeSeconds } from '../model/score.ts';
import type { Janitor, State } from '../model/state.ts';
import { CREW } from '../tables/crew.ts';
import { energySecondsOn, FLOORS, planOf } from '../tables/floors.ts';
import { GADGETS, isBuilding } from '../tables/gadgets.ts';
import { BUILDING, CONTACT_TILES, CRUCIBLE, JANITOR, NODES, POINTS } from '../tables/tuning.ts';
import { bossOf } from './alien-state.ts';
import { burnReserve, perksOnLift } from './perk-effects.ts';

/** One input's worth of lifting. Letting go, or moving, starts it again. */
export function holdLift(state: State, janitor: Janitor, isLifting: boolean): void {
  janitor.liftTicks = isLifting && mayLift(state, janitor) ? janitor.liftTicks + 1 : 0;
  if (janitor.liftTicks >= CRUCIBLE.liftTicks) lift(state, janitor);
}

function mayLift({ floor, cells }: State, janitor: Janitor): boolean {
  return (
    floor.crucible.liftedAt === undefined &&
    distance(janitor, floor.crucible) <= CONTACT_TILES &&
    floor.gate.found &&
    cells >= planOf(floor.number).cellsNeeded &&
    !bossOf(floor)
  );
}

export function lift(state: State, janitor: Janitor): void {
  const { crucible, number, terrain } = state.floor;
  state.cells = Math.max(state.cells - planOf(number).cellsNeeded, 0);
  janitor.carrying = true;
  crucible.liftedAt = state.tick;
  crucible.energyTicks = ticksIn(energySecondsOn(number));
  award(state, 'cleanliness', POINTS.cleanPerPercent * cleanPercentOf(terrain));
  emit(state, { kind: 'lift' });
  perksOnLift(state, janitor);
}

function cleanPercentOf({ tiles }: Terrain): number {
  const floor = tiles.filter(isFloor);
  return Math.floor((100 * floor.filter((tile) => tile !== TILE.infected).length) / floor.length);
}

/** A hit costs energy. Otherwise lives and drones could absorb a whole carry with no defence built. */
export function spill({ floor }: State): void {
  const lost = ticksIn(planOf(floor.number).horde.spillSeconds);
  // The last tick is left for `carryCrucible`, which ends the run unless the gate is reached.
  floor.crucible.energyTicks = Math.max(floor.crucible.energyTicks - lost, 1);
}

export function handOver(state: State, janitor: Janitor): void {
  const { crucible } = state.floor;
  if (state.phase !== 'playing' || !janitor.carrying || !isFree(janitor)) return;
  const mate = helperNear(state, janitor, CREW.reachTiles);
  if (!mate || state.tick < (crucible.handedOverAt ?? -Infinity) + CREW.handoverTicks) {
    tell(state, janitor, 'liftRefused');
    return;
  }
  janitor.carrying = false;
  crucible.handedOverAt = state.tick;
  take(state, mate);
}

/** A carrier who falls or is away leaves it on the floor, for the first janitor to touch it. */
export function changeHands(state: State): void {
  const { crucible } = state.floor;
  const carrier = carrierOf(state);
  if (crucible.liftedAt === undefined || (carrier && isStanding(carrier))) return;
  if (carrier) {
    carrier.carrying = false;
    crucible.x = carrier.x;
    crucible.y = carrier.y;
    emit(state, { kind: 'crucibleDropped', x: carrier.x, y: carrier.y });
  }
  const finder = helperNear(state, crucible, CONTACT_TILES);
  if (finder) take(state, finder);
}

function take(state: State, janitor: Janitor): void {
  janitor.carrying = true;
  emit(state, { kind: 'crucibleTaken', x: janitor.x, y: janitor.y });
}

/** It drains only while it is carried, so that one player's bad connection cannot end the run. */
export function carryCrucible(state: State): void {
  const { crucible, gate } = state.floor;
  const janitor = carrierOf(state);
  if (!janitor) return;
  crucible.x = janitor.x;
  crucible.y = janitor.y;
  if (distance(janitor, gate) <= CONTACT_TILES) {
    passGate(state);
    return;
  }
  crucible.energyTicks -= 1;
  if (crucible.energyTicks === 0) burnReserve(state);
  const seconds = crucible.energyTicks / TICKS_PER_SECOND;
  if (seconds === 0) endRun(state, 'drained');
  else if (seconds <= CRUCIBLE.lowSeconds && Number.isInteger(seconds)) {
    emit(state, { kind: 'energyLow' });
  }
}

/** The Crucible has reached the gate with energy to spare. */
export function passGate(state: State): void {
  const { floor } = state;
  const underPar = Math.max(POINTS.parSeconds - wholeSeconds(ledgerOf(state).ticks), 0);
  award(state, 'gate', POINTS.gatePerFloor * floor.number);
  award(state, 'energy', POINTS.energyPerSecond * wholeSeconds(floor.crucible.energyTicks));
  award(state, 'pace', POINTS.pacePerSecond * underPar);
  if (floor.number === FLOORS.length) {
    award(state, 'victory', POINTS.victory + POINTS.victoryPerLife * state.lives);
    endRun(state, 'victory');
    return;
  }
  const lives = state.lives < JANITOR.lives.max ? 1 : 0;
  floor.payout = { lives, industry: refundBuildings(state) };
  state.cells = Math.min(state.cells, NODES.cellsKeptAtGate);
  state.lives += lives;
  state.phase = 'between';
  emit(state, { kind: 'cleared' });
}

/** Removes the buildings as it refunds them, so that none is refunded twice. */
export function refundBuildings(state: State): number {
  const { gadgets } = state.floor;
  const spent = gadgets.filter(isBuilding).reduce((sum, { kind }) => sum + GADGETS[kind].price, 0);
  const refund = Math.floor(spent * BUILDING.gateRefundShare);
  state.floor.gadgets = gadgets.filter((gadget) => !isBuilding(gadget));
  state.industry += refund;
  if (refund > 0) emit(state, { kind: 'refunded' });
  return refund;
}
