import type { DeviceKind, Stats } from '../gadgets/kinds.ts';
import { GUNS, type GunKind } from './mods.ts';
import { STAT_NAMES, statsOf } from './stats.ts';
import type { Levels } from './table.ts';

/** A stat as the player reads it. */
export interface Figure {
  label: string;
  value: string;
}

const WORDING: Record<keyof Stats, [label: string, unit: string]> = {
  limit: ['Limit', ''],
  damage: ['Damage', ''],
  reachTiles: ['Reach', ' tiles'],
  delaySeconds: ['Every', ' s'],
  lifeSeconds: ['Lasts', ' s'],
  slowPercent: ['Slows by', '%'],
  tilesPerSecond: ['Speed', ' tiles/s'],
  barriers: ['Barriers', ''],
  shots: ['Pulses', ''],
  directions: ['Directions', ''],
};

const OWN_LABELS: Partial<Record<DeviceKind, Partial<Record<keyof Stats, string>>>> = {
  spreadBomb: { delaySeconds: 'Fuse' },
  remoteBomb: { delaySeconds: 'Recharges in' },
  barrierDrone: { delaySeconds: 'Regrows in' },
};

export function figuresOf(kind: DeviceKind, levels: Levels): Figure[] {
  const stats = statsOf(kind, levels);
  return STAT_NAMES.filter((name) => stats[name] > 0).map((name) => {
    const [label, unit] = WORDING[name];
    return { label: OWN_LABELS[kind]?.[name] ?? label, value: `${stats[name]}${unit}` };
  });
}

export function gunFigures(kind: GunKind): Figure[] {
  const { shotsPerSecond, damage, damageType, tilesPerSecond, splashTiles } = GUNS[kind];
  return [
    { label: 'Shots a second', value: `${shotsPerSecond}` },
    { label: 'Damage', value: `${damage} ${damageType}` },
    { label: 'Speed', value: tilesPerSecond ? `${tilesPerSecond} tiles/s` : 'instant' },
    { label: 'Splash', value: splashTiles ? `${splashTiles} tiles` : 'none' },
  ];
}
