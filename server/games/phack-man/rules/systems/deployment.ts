/** How a gadget or a drone comes into play, whether it was bought or given by a perk. */
import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import type { Direction } from '../maze/grid.ts';
import { emit } from '../model/events.ts';
import type { Placement } from '../model/input.ts';
import { type Janitor, nextId, type State } from '../model/state.ts';
import { DRONES, type DroneKind, typeOf } from '../tables/gadgets.ts';
import { BUILDING } from '../tables/tuning.ts';
import { statsOf } from '../tables/upgrades.ts';

/** `side` is towards the wall that it hangs on. */
export function addGadget(
  state: State,
  { gadget: kind, at, facing }: Placement,
  side?: Direction,
): void {
  const { warmsUp, category, price } = typeOf(kind);
  const { delaySeconds, lifeSeconds } = statsOf(kind, state.upgrades);
  // A consumable's life waits for its first use.
  const ages = category === 'building' && lifeSeconds > 0;
  state.floor.gadgets.push({
    id: nextId(state),
    kind,
    x: at.x,
    y: at.y,
    facing,
    side,
    health: BUILDING.health,
    readyAt: state.tick + (warmsUp ? ticksIn(delaySeconds) : 0),
    expiresAt: ages ? state.tick + ticksIn(lifeSeconds) : undefined,
  });
  state.invested[kind] = (state.invested[kind] ?? 0) + price;
  emit(state, { kind: 'placed', x: at.x, y: at.y });
}

export function addDrone(state: State, janitor: Janitor, kind: DroneKind): void {
  const { barriers } = statsOf(kind, state.upgrades);
  janitor.drones.push({ kind, barriers, readyAt: state.tick });
  state.invested[kind] = (state.invested[kind] ?? 0) + DRONES[kind].price;
}
