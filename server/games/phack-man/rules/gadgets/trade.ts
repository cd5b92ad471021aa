import { announce } from '../events.ts';
import { shortfall } from '../shortfall.ts';
import type { State } from '../state.ts';
import { BUILDING, DRONE } from '../tuning.ts';
import { statsOf } from '../upgrades/stats.ts';
import { DRONES, type DroneKind, GADGETS, isBuilding } from './kinds.ts';

export function droneRefusal(state: State, kind: DroneKind): string | undefined {
  if (state.phase !== 'menu') return 'Drones are sold in the gadget menu.';
  if (state.janitor.carrying) return 'No drones are sold while you carry the Crucible.';
  if (state.drones.length >= DRONE.following)
    return `Only ${DRONE.following} drones can follow you.`;
  if (state.floor.dronesBought >= DRONE.soldPerFloor) return 'Drones are sold out on this floor.';
  return shortfall(DRONES[kind].price, state.industry, 'industry');
}

/** Answers with the sentence that refuses it, having changed nothing, or undefined. */
export function buyDrone(state: State, kind: DroneKind): string | undefined {
  const refusal = droneRefusal(state, kind);
  if (refusal) return refusal;
  state.industry -= DRONES[kind].price;
  state.floor.dronesBought += 1;
  state.drones.push({
    kind,
    barriers: statsOf(kind, state.upgrades).barriers,
    readyAt: state.tick,
  });
  announce(state, { kind: 'bought' });
  return undefined;
}

/** At the gate. The buildings go as they are paid for, so none can be refunded twice. */
export function refundBuildings(state: State): number {
  const { gadgets } = state.floor;
  const spent = gadgets.filter(isBuilding).reduce((sum, { kind }) => sum + GADGETS[kind].price, 0);
  const refund = Math.floor(spent * BUILDING.gateRefundShare);
  state.floor.gadgets = gadgets.filter((gadget) => !isBuilding(gadget));
  state.industry += refund;
  if (refund > 0) announce(state, { kind: 'refunded' });
  return refund;
}
