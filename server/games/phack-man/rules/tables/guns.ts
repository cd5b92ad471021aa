import type { DamageType } from './aliens.ts';

export interface Gun {
  name: string;
  shotsPerSecond: number;
  damage: number;
  damageType: DamageType;
  /** Without one, a shot is a ray that pierces all in its range at once. */
  tilesPerSecond?: number;
  rangeTiles: number;
  splashTiles?: number;
}

const STOCK = {
  name: 'Lock&Stock',
  shotsPerSecond: 8,
  damage: 5,
  damageType: 'kinetic',
  tilesPerSecond: 24,
  rangeTiles: 12,
} as const;

export type GunKind = 'stock' | 'rapid' | 'arc' | 'flak';

/** Lock&Stock as they come, and with each mod fitted. */
export const GUNS: Readonly<Record<GunKind, Gun>> = {
  stock: STOCK,
  rapid: {
    ...STOCK,
    name: 'Rapid',
    shotsPerSecond: 12,
    tilesPerSecond: 32,
  },
  arc: {
    name: 'Arc',
    shotsPerSecond: STOCK.shotsPerSecond,
    damage: 4,
    damageType: 'energy',
    rangeTiles: STOCK.rangeTiles,
  },
  flak: {
    ...STOCK,
    name: 'Flak',
    shotsPerSecond: 3,
    damage: 14,
    damageType: 'blast',
    tilesPerSecond: 16,
    splashTiles: 2,
  },
};

export type ModKind = Exclude<GunKind, 'stock'>;

export function isMod(id: string): id is ModKind {
  return id !== 'stock' && Object.hasOwn(GUNS, id);
}
