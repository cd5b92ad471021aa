import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { announce } from '../events.ts';
import type { Order, Placing, SiteOrder } from '../input.ts';
import { resume, stopTime } from '../phases.ts';
import { ledgerOf } from '../score.ts';
import { type Gadget, nextId, type State } from '../state.ts';
import { BUILDING } from '../tuning.ts';
import { statsOf } from '../upgrades/stats.ts';
import { detonate, remove } from './effects.ts';
import { judgeOrder } from './judge.ts';
import { type GadgetKind, typeOf } from './kinds.ts';
import { faceFor } from './mounting.ts';
import { buildingAt, damagedInRange, siteOf, waitingBomb } from './site.ts';

/** Answers with the sentence that refuses the order, which then costs nothing, or undefined. */
export function obey(state: State, order: Order): string | undefined {
  if (order.kind === 'select') select(state, order.gadget);
  else if (order.kind === 'use') use(state);
  else if (order.kind !== 'resume') return work(state, order);
  else if (state.phase === 'building') resume(state);
  return undefined;
}

function select(state: State, gadget: GadgetKind): void {
  if (state.activeGadget === gadget) return;
  state.activeGadget = gadget;
  announce(state, { kind: 'select' });
}

function use(state: State): void {
  if (state.phase !== 'playing') return;
  const bomb = waitingBomb(state.activeGadget, state.floor.gadgets);
  if (bomb) setOff(state, bomb);
  else stopTime(state, 'building');
}

/** The detonator recharges, or stopping time between bombs would kill any boss in an instant. */
function setOff(state: State, bomb: Gadget): void {
  if (state.tick < (state.floor.detonatorReadyAt ?? 0)) {
    announce(state, { kind: 'refused' });
    return;
  }
  const { delaySeconds } = statsOf(bomb.kind, state.upgrades);
  state.floor.detonatorReadyAt = state.tick + ticksIn(delaySeconds);
  detonate(state, bomb);
}

function work(state: State, order: SiteOrder): string | undefined {
  const { price, refusal } = judgeOrder(siteOf(state), order);
  const reason = state.phase === 'building' ? refusal : 'Use a gadget first, to stop time.';
  if (reason) {
    announce(state, { kind: 'refused' });
    return reason;
  }
  state.industry -= price;
  if (order.kind === 'place') place(state, order);
  else if (order.kind === 'repair') repair(state);
  else sell(state, order);
  return undefined;
}

function place(state: State, { gadget: kind, at, facing }: Placing): void {
  const { mount, warmsUp, category } = typeOf(kind);
  const { delaySeconds, lifeSeconds } = statsOf(kind, state.upgrades);
  // A consumable's life waits for its first use.
  const ages = category === 'building' && lifeSeconds > 0;
  state.floor.gadgets.push({
    id: nextId(state),
    kind,
    x: at.x,
    y: at.y,
    facing,
    side: mount === 'wall' ? faceFor(siteOf(state), at) : undefined,
    health: BUILDING.health,
    readyAt: state.tick + (warmsUp ? ticksIn(delaySeconds) : 0),
    expiresAt: ages ? state.tick + ticksIn(lifeSeconds) : undefined,
  });
  ledgerOf(state).gadgetsPlaced += 1;
  announce(state, { kind: 'placed', x: at.x, y: at.y });
}

function repair(state: State): void {
  for (const building of damagedInRange(siteOf(state))) {
    building.health = BUILDING.health;
    announce(state, { kind: 'repaired', x: building.x, y: building.y });
  }
}

function sell(state: State, { at }: SiteOrder): void {
  const building = buildingAt(siteOf(state), at);
  if (building) remove(state, building, 'sold');
}
