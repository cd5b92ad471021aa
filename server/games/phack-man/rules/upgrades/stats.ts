import { DEVICES, type DeviceKind, type Stats } from '../gadgets/kinds.ts';
import { type Levels, levelOf, UPGRADE_IDS, UPGRADES, type UpgradeId } from './table.ts';

const NOTHING: Required<Stats> = {
  limit: 0,
  damage: 0,
  reachTiles: 0,
  delaySeconds: 0,
  lifeSeconds: 0,
  slowPercent: 0,
  tilesPerSecond: 0,
  barriers: 0,
  shots: 0,
  directions: 0,
};

export const STAT_NAMES = Object.keys(NOTHING) as (keyof Stats)[];

/** One kind's upgrades, and its stats for each mix of their levels that has been asked for. */
interface Family {
  ids: UpgradeId[];
  models: Readonly<Required<Stats>>[];
}

const families: Partial<Record<DeviceKind, Family>> = {};

/**
 * A gadget's or a drone's stats with its upgrades. One that means nothing to it is 0. Every alien
 * asks on every tick, so each answer is worked out once.
 */
export function statsOf(kind: DeviceKind, levels: Levels): Readonly<Required<Stats>> {
  families[kind] ??= { ids: UPGRADE_IDS.filter((id) => UPGRADES[id].subject === kind), models: [] };
  const { ids, models } = families[kind];
  const mix = ids.reduce((key, id) => key * (UPGRADES[id].levels + 1) + levelOf(levels, id), 0);
  models[mix] ??= upgraded(DEVICES[kind].stats, ids, levels);
  return models[mix];
}

function upgraded(base: Stats, ids: readonly UpgradeId[], levels: Levels): Required<Stats> {
  const stats = { ...NOTHING, ...base };
  for (const id of ids) {
    const adds = UPGRADES[id].adds(base);
    for (const name of STAT_NAMES) stats[name] += (adds[name] ?? 0) * levelOf(levels, id);
  }
  return stats;
}
