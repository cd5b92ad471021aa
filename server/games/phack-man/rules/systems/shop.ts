import { phaseOf } from '../model/crew.ts';
import { emit, tell } from '../model/events.ts';
import type { Janitor, State } from '../model/state.ts';
import { DRONES, type DroneKind } from '../tables/gadgets.ts';
import { type GunKind, isMod } from '../tables/guns.ts';
import { DRONE } from '../tables/tuning.ts';
import { levelOf, priceOf, UPGRADES, type UpgradeId } from '../tables/upgrades.ts';
import { addDrone } from './deployment.ts';

/** Purchases. Each returns the reason if it is refused, in which case it changes nothing. */

const CLOSED = 'The workshop opens only between floors.';

export function upgradeRefusal(state: State, id: UpgradeId): string | undefined {
  const { name, levels } = UPGRADES[id];
  const level = levelOf(state.upgrades, id);
  if (state.phase !== 'between') return CLOSED;
  if (level >= levels) {
    return levels === 1 ? `You already have ${name}.` : `${name} is at its top level.`;
  }
  return shortfall(priceOf(id, level + 1), state.science, 'science');
}

/** A mod is the whole crew's to fit, and the buyer's is fitted at once. */
export function buyUpgrade(state: State, janitor: Janitor, id: UpgradeId): string | undefined {
  const refusal = upgradeRefusal(state, id);
  if (refusal) return refusal;
  const level = levelOf(state.upgrades, id) + 1;
  state.science -= priceOf(id, level);
  state.upgrades[id] = level;
  state.purchases.push(id);
  if (isMod(id)) swapGun(janitor, id);
  emit(state, { kind: 'bought' });
  return undefined;
}

/** Takes back the top level, for all that it cost. A mod gives way to the gun that it replaced. */
export function undoUpgrade(state: State, id: UpgradeId): string | undefined {
  if (state.phase !== 'between') return CLOSED;
  const index = state.purchases.lastIndexOf(id);
  if (index < 0) return 'You can undo only what you have bought since the last gate.';
  const level = levelOf(state.upgrades, id);
  state.science += priceOf(id, level);
  if (level > 1) state.upgrades[id] = level - 1;
  else delete state.upgrades[id];
  state.purchases.splice(index, 1);
  for (const janitor of state.crew.filter(({ gun }) => gun === id)) {
    janitor.gun = janitor.formerGuns.findLast((gun) => owns(state, gun)) ?? 'stock';
  }
  emit(state, { kind: 'refunded' });
  return undefined;
}

/** Fitting `stock` takes the mod off. */
export function fitMod(state: State, janitor: Janitor, gun: GunKind): string | undefined {
  if (state.phase !== 'between') return CLOSED;
  if (isMod(gun) && !owns(state, gun)) {
    return `Buy ${UPGRADES[gun].name} before you fit it.`;
  }
  swapGun(janitor, gun);
  tell(state, janitor, 'select');
  return undefined;
}

function owns({ upgrades }: State, gun: GunKind): boolean {
  return !isMod(gun) || levelOf(upgrades, gun) > 0;
}

function swapGun(janitor: Janitor, gun: GunKind): void {
  janitor.formerGuns = [
    ...janitor.formerGuns.filter((former) => former !== janitor.gun),
    janitor.gun,
  ];
  janitor.gun = gun;
}

export function droneRefusal(state: State, janitor: Janitor, kind: DroneKind): string | undefined {
  if (phaseOf(state, janitor) !== 'menu') return 'Drones are sold in the gadget menu.';
  if (janitor.carrying) return 'No drones are sold while you carry the Crucible.';
  if (janitor.drones.length >= DRONE.following)
    return `Only ${DRONE.following} drones can follow you.`;
  if (janitor.dronesBought >= DRONE.soldPerFloor) return 'Drones are sold out on this floor.';
  return shortfall(DRONES[kind].price, state.industry, 'industry');
}

export function buyDrone(state: State, janitor: Janitor, kind: DroneKind): string | undefined {
  const refusal = droneRefusal(state, janitor, kind);
  if (refusal) return refusal;
  state.industry -= DRONES[kind].price;
  janitor.dronesBought += 1;
  addDrone(state, janitor, kind);
  emit(state, { kind: 'bought' });
  return undefined;
}

/** The refusal for a price that is too high, if it is. */
export function shortfall(
  price: number,
  held: number,
  currency: 'industry' | 'science',
): string | undefined {
  return price > held ? `That costs ${price} ${currency}, and you have ${held}.` : undefined;
}
