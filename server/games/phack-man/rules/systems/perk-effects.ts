/**
 * What perks add to play. One that only bends a rule asks `hasPerk` where that rule is.
 * The triggers are marked pure, so that the island is built without them.
 */

import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import type { Point } from '../../../kit/geometry.ts';
import { Distances } from '../maze/distances.ts';
import { nearestSpot, TILE, tilesUnder } from '../maze/grid.ts';
import { carrierOf } from '../model/crew.ts';
import { emit } from '../model/events.ts';
import type { Janitor, Nest, State } from '../model/state.ts';
import { energySecondsOn } from '../tables/floors.ts';
import { hasPerk, PERK, type PerkId } from '../tables/perks.ts';
import { BATTERY, DRONE } from '../tables/tuning.ts';
import { addDrone, addGadget } from './deployment.ts';
import { setGround } from './ground.ts';

type Effects<Cause extends unknown[]> = Partial<
  Record<PerkId, (state: State, ...cause: Cause) => void>
>;

/** A function that runs the effects of whichever of these perks the crew holds. */
export function trigger<Cause extends unknown[]>(
  effects: Effects<Cause>,
): (state: State, ...cause: Cause) => void {
  return (state, ...cause) => {
    for (const id of state.perks) effects[id]?.(state, ...cause);
  };
}

export const perksOnArrival = /* @__PURE__ */ trigger<[]>({
  apprentice(state) {
    for (const janitor of state.crew) {
      if (janitor.drones.length < DRONE.following) addDrone(state, janitor, 'pulseDrone');
    }
  },
});

export const perksOnPlacing = /* @__PURE__ */ trigger<[at: Point]>({
  foundations(state, at) {
    const { terrain } = state.floor;
    const { spots } = new Distances(terrain, at, PERK.foundations.tiles);
    for (const tile of spots.flatMap((spot) => tilesUnder(terrain, spot))) {
      setGround(state, tile, TILE.powered);
    }
  },
});

export const perksOnLift = /* @__PURE__ */ trigger<[carrier: Janitor]>({
  bodyguard(state, carrier) {
    addGadget(state, { gadget: 'movableTurret', at: nearestSpot(carrier), facing: carrier.facing });
  },
  tailGunner(_, carrier) {
    carrier.battery = BATTERY.full;
  },
});

export const perksOnKill = /* @__PURE__ */ trigger<[]>({
  dynamo({ crew }) {
    for (const janitor of crew) {
      janitor.battery = Math.min(janitor.battery + PERK.dynamo.battery, BATTERY.full);
    }
  },
  scrapFeed({ crew }) {
    for (const drone of crew.flatMap(({ drones }) => drones)) {
      if (drone.kind === 'barrierDrone') drone.readyAt -= PERK.scrapFeed.ticks;
    }
  },
  siphon(state) {
    // A Crucible that a crew has left lying does not drain, so it must not fill either.
    if (!carrierOf(state)) return;
    const { crucible, number } = state.floor;
    const full = ticksIn(energySecondsOn(number));
    crucible.energyTicks = Math.min(crucible.energyTicks + PERK.siphon.ticks, full);
  },
});

/** Whether Weedkiller keeps this stump from growing back. */
export function isPoisoned(state: State, stump: Nest): boolean {
  if (!hasPerk(state, 'weedkiller')) return false;
  return state.floor.nests
    .filter(({ health }) => health === 0)
    .toSorted((a, b) => (a.destroyedAt ?? 0) - (b.destroyedAt ?? 0))
    .slice(0, PERK.weedkiller.spawners)
    .includes(stump);
}

/** A dry Crucible's last resort. */
export function burnReserve(state: State): void {
  if (!hasPerk(state, 'reserveTank') || state.cells === 0) return;
  const { crucible } = state.floor;
  state.cells -= 1;
  crucible.energyTicks += ticksIn(PERK.reserveTank.seconds);
  emit(state, { kind: 'power', x: crucible.x, y: crucible.y });
}
