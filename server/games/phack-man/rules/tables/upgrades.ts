import { DEVICES, type DeviceKind, type Stats } from './gadgets.ts';
import { GUNS, type ModKind } from './guns.ts';
import { UPGRADE_PRICES } from './tuning.ts';

/** Levels bought, by upgrade id. */
export type Levels = Readonly<Record<string, number>>;

export interface Upgrade {
  subject: DeviceKind | 'guns';
  name: string;
  levels: 1 | 3;
  /** What each level adds, given the stats before any upgrade. */
  adds(base: Stats): Partial<Stats>;
}

function upgrade(
  subject: Upgrade['subject'],
  name: string,
  adds: Partial<Stats>,
  levels: Upgrade['levels'] = 3,
): Upgrade {
  return { subject, name, levels, adds: () => adds };
}

function advance(subject: DeviceKind): Upgrade {
  return {
    ...upgrade(subject, 'Hit Harder, Further', {}),
    adds: ({ damage = 0 }) => ({ damage: damage / 4, reachTiles: 1 }),
  };
}

function placed(subject: DeviceKind, limit: number, levels?: Upgrade['levels']): Upgrade {
  return upgrade(subject, 'Place More at Once', { limit }, levels);
}

function power(subject: DeviceKind, damage: number): Upgrade {
  return upgrade(subject, 'Hit Harder', { damage });
}

function timeToLive(subject: DeviceKind, lifeSeconds: number): Upgrade {
  return upgrade(subject, 'Last Longer', { lifeSeconds });
}

function mod(id: ModKind): Upgrade {
  return upgrade('guns', GUNS[id].name, {}, 1);
}

/** Stored runs hold these ids. A mod's id is its gun's. */
export const UPGRADES = {
  fixedTurretAdvance: advance('fixedTurret'),
  fixedTurretPlaced: placed('fixedTurret', 2),
  omniTurretAdvance: advance('omniTurret'),
  omniTurretPlaced: placed('omniTurret', 1),
  laserPower: power('laser', 20),
  movableTurretTimeToLive: timeToLive('movableTurret', 20),
  movableTurretPlaced: placed('movableTurret', 1),
  snailDeviceSlowPower: upgrade('snailDevice', 'Slow Them More', {
    slowPercent: 10,
  }),
  inhibitorPlaced: placed('inhibitor', 1, 1),
  spreadBombAdvance: advance('spreadBomb'),
  spreadMineAdvance: advance('spreadMine'),
  spreadMinePlaced: placed('spreadMine', 2),
  electricFieldTimeToLive: timeToLive('electricField', 10),
  electricFieldPlaced: placed('electricField', 1),
  remoteBombPower: power('remoteBomb', 75),
  barrierDroneRegenTime: upgrade('barrierDrone', 'Regrow Sooner', {
    delaySeconds: -8,
  }),
  barrierDroneCapacity: upgrade('barrierDrone', 'Add a Barrier', {
    barriers: 1,
  }),
  pulseDroneShootBack: upgrade('pulseDrone', 'Fire Behind Too', { directions: 1 }, 1),
  pulseDroneDualShoot: upgrade('pulseDrone', 'Fire Twin Pulses', { shots: 1 }, 1),
  rapid: mod('rapid'),
  arc: mod('arc'),
  flak: mod('flak'),
} as const satisfies Record<string, Upgrade>;

export type UpgradeId = keyof typeof UPGRADES;
export const UPGRADE_IDS = Object.keys(UPGRADES) as UpgradeId[];

export function levelOf(levels: Levels, id: UpgradeId): number {
  return levels[id] ?? 0;
}

/** The science that it takes to reach a level from the one below. */
export function priceOf(id: UpgradeId, level: number): number {
  return UPGRADES[id].levels === 1 ? UPGRADE_PRICES.single : UPGRADE_PRICES.perLevel * level;
}

const ZERO_STATS: Required<Stats> = {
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

export const STAT_NAMES = Object.keys(ZERO_STATS) as (keyof Stats)[];

/** One kind's upgrades, and its stats for each mix of their levels that has been asked for. */
interface StatsCache {
  ids: UpgradeId[];
  byLevels: Readonly<Required<Stats>>[];
}

const caches: Partial<Record<DeviceKind, StatsCache>> = {};

/**
 * A gadget's or a drone's stats with its upgrades. A stat that it lacks is 0. Every alien
 * asks on every tick, so each answer is worked out once.
 */
export function statsOf(kind: DeviceKind, levels: Levels): Readonly<Required<Stats>> {
  caches[kind] ??= { ids: UPGRADE_IDS.filter((id) => UPGRADES[id].subject === kind), byLevels: [] };
  const { ids, byLevels } = caches[kind];
  const mix = ids.reduce((key, id) => key * (UPGRADES[id].levels + 1) + levelOf(levels, id), 0);
  byLevels[mix] ??= upgraded(DEVICES[kind].stats, ids, levels);
  return byLevels[mix];
}

function upgraded(base: Stats, ids: readonly UpgradeId[], levels: Levels): Required<Stats> {
  const stats = { ...ZERO_STATS, ...base };
  for (const id of ids) {
    const adds = UPGRADES[id].adds(base);
    for (const name of STAT_NAMES) stats[name] += (adds[name] ?? 0) * levelOf(levels, id);
  }
  return stats;
}
