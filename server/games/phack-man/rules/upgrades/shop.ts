/** Each action answers with the sentence that refuses it, having changed nothing, or undefined. */
import { announce } from '../events.ts';
import { shortfall } from '../shortfall.ts';
import type { State } from '../state.ts';
import { type GunKind, isMod } from './mods.ts';
import { levelOf, priceOf, UPGRADES, type UpgradeId } from './table.ts';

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

/** A mod is fitted as it is bought. */
export function buyUpgrade(state: State, id: UpgradeId): string | undefined {
  const refusal = upgradeRefusal(state, id);
  if (refusal) return refusal;
  const level = levelOf(state.upgrades, id) + 1;
  state.science -= priceOf(id, level);
  state.upgrades[id] = level;
  state.purchases.push(id);
  if (isMod(id)) swapGun(state, id);
  announce(state, { kind: 'bought' });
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
  if (state.gun === id) state.gun = state.formerGuns.findLast((gun) => owns(state, gun)) ?? 'stock';
  announce(state, { kind: 'refunded' });
  return undefined;
}

/** Fitting `stock` takes the mod off. */
export function fitMod(state: State, gun: GunKind): string | undefined {
  if (state.phase !== 'between') return CLOSED;
  if (isMod(gun) && !owns(state, gun)) {
    return `Buy ${UPGRADES[gun].name} before you fit it.`;
  }
  swapGun(state, gun);
  announce(state, { kind: 'select' });
  return undefined;
}

function owns({ upgrades }: State, gun: GunKind): boolean {
  return !isMod(gun) || levelOf(upgrades, gun) > 0;
}

function swapGun(state: State, gun: GunKind): void {
  state.formerGuns = [...state.formerGuns.filter((former) => former !== state.gun), state.gun];
  state.gun = gun;
}
