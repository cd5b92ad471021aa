import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { isFree, phaseOf } from '../model/crew.ts';
import { emit, tell } from '../model/events.ts';
import type { BuildOrder, Order, Placement } from '../model/input.ts';
import { ledgerOf } from '../model/score.ts';
import type { Gadget, Janitor, State } from '../model/state.ts';
import { type GadgetKind, typeOf } from '../tables/gadgets.ts';
import { BUILDING } from '../tables/tuning.ts';
import { statsOf } from '../tables/upgrades.ts';
import { beginStop, comeBack } from './attendance.ts';
import { handOver } from './crucible.ts';
import { addGadget } from './deployment.ts';
import { detonate, remove } from './gadgets.ts';
import { perksOnPlacing } from './perk-effects.ts';
import { ping } from './pings.ts';
import {
  buildContextOf,
  buildingAt,
  checkOrder,
  damagedInRange,
  faceFor,
  waitingBomb,
} from './placement.ts';

/** Returns the reason if the order is refused, in which case it costs nothing. */
export function applyOrder(state: State, janitor: Janitor, order: Order): string | undefined {
  if (order.kind === 'select') select(state, janitor, order.gadget);
  else if (order.kind === 'use') use(state, janitor);
  else if (order.kind === 'handOver') handOver(state, janitor);
  else if (order.kind === 'ping') ping(state, janitor, order.at);
  else if (order.kind !== 'resume') return applyBuildOrder(state, janitor, order);
  else if (phaseOf(state, janitor) === 'building') comeBack(state, janitor);
  return undefined;
}

function select(state: State, janitor: Janitor, gadget: GadgetKind): void {
  if (janitor.activeGadget === gadget) return;
  janitor.activeGadget = gadget;
  tell(state, janitor, 'select');
}

function use(state: State, janitor: Janitor): void {
  if (state.phase !== 'playing' || !isFree(janitor)) return;
  const bomb = waitingBomb(janitor.activeGadget, state.floor.gadgets);
  if (bomb) setOff(state, janitor, bomb);
  else beginStop(state, janitor, 'building');
}

/** The detonator recharges, or stopping time between bombs would kill any boss in an instant. */
function setOff(state: State, janitor: Janitor, bomb: Gadget): void {
  if (state.tick < (state.floor.detonatorReadyAt ?? 0)) {
    tell(state, janitor, 'refused');
    return;
  }
  const { delaySeconds } = statsOf(bomb.kind, state.upgrades);
  state.floor.detonatorReadyAt = state.tick + ticksIn(delaySeconds);
  detonate(state, bomb);
}

function applyBuildOrder(state: State, janitor: Janitor, order: BuildOrder): string | undefined {
  const { price, refusal } = checkOrder(buildContextOf(state, janitor), order);
  const reason =
    phaseOf(state, janitor) === 'building' ? refusal : 'Use a gadget first, to stop time.';
  if (reason) {
    tell(state, janitor, 'refused');
    return reason;
  }
  state.industry -= price;
  if (order.kind === 'place') place(state, janitor, order);
  else if (order.kind === 'repair') repair(state, janitor);
  else sell(state, janitor, order);
  return undefined;
}

function place(state: State, janitor: Janitor, placement: Placement): void {
  const { gadget, at } = placement;
  const { mount } = typeOf(gadget);
  const side = mount === 'wall' ? faceFor(buildContextOf(state, janitor), at) : undefined;
  addGadget(state, placement, side);
  ledgerOf(state).gadgetsPlaced += 1;
  perksOnPlacing(state, at);
}

function repair(state: State, janitor: Janitor): void {
  for (const building of damagedInRange(buildContextOf(state, janitor))) {
    building.health = BUILDING.health;
    emit(state, { kind: 'repaired', x: building.x, y: building.y });
  }
}

function sell(state: State, janitor: Janitor, { at }: BuildOrder): void {
  const building = buildingAt(buildContextOf(state, janitor), at);
  if (building) remove(state, building, 'sold');
}
