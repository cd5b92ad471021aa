import { DEVICES, type DeviceKind, type Stats } from '../gadgets/kinds.ts';
import { type Levels, levelOf, UPGRADE_IDS, UPGRADES } from './table.ts';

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

/** A gadget's or a drone's stats with its upgrades. One that means nothing to it is 0. */
export function statsOf(kind: DeviceKind, levels: Levels): Required<Stats> {
  const base = DEVICES[kind].stats;
  const stats = { ...NOTHING, ...base };
  for (const id of UPGRADE_IDS) {
    if (UPGRADES[id].subject !== kind) continue;
    const adds = UPGRADES[id].adds(base);
    for (const name of STAT_NAMES) stats[name] += (adds[name] ?? 0) * levelOf(levels, id);
  }
  return stats;
}
