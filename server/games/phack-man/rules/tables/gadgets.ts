import type { DamageType } from './aliens.ts';
import { DRONE } from './tuning.ts';

/** What upgrades can change. A gadget has only the ones that mean something to it. */
export interface Stats {
  limit: number;
  damage?: number;
  reachTiles?: number;
  /** Between shots or detonations, or before going off. */
  delaySeconds?: number;
  lifeSeconds?: number;
  slowPercent?: number;
  tilesPerSecond?: number;
  barriers?: number;
  /** How many pulses go each way at once. */
  shots?: number;
  /** Ahead, or ahead and behind. */
  directions?: number;
}

/** What a gadget reaches: one rail, every open rail, all round and over walls, or what touches it. */
export type Shape = 'line' | 'cross' | 'circle' | 'block';

interface GadgetType {
  name: string;
  /** A building has health, and can be repaired and sold. A consumable can be used in the carry. */
  category: 'building' | 'consumable';
  mount: 'wall' | 'rail' | 'spawner';
  shape: Shape;
  /** Whether placing it asks for a direction. */
  aimed?: true;
  /** Infection neither forbids it nor destroys it. */
  immune?: true;
  /** Whether its delay also runs before it first acts. */
  warmsUp?: true;
  price: number;
  damageType?: DamageType;
  stats: Stats;
}

/** In the order that they are cycled through. */
export const GADGETS = {
  fixedTurret: {
    name: 'Fixed Turret',
    category: 'building',
    mount: 'wall',
    shape: 'line',
    aimed: true,
    price: 10,
    damageType: 'kinetic',
    stats: { limit: 4, damage: 16, reachTiles: 9, delaySeconds: 0.5 },
  },
  omniTurret: {
    name: 'Omni Turret',
    category: 'building',
    mount: 'wall',
    shape: 'circle',
    price: 20,
    damageType: 'kinetic',
    stats: { limit: 4, damage: 16, reachTiles: 5, delaySeconds: 0.5 },
  },
  laser: {
    name: 'Laser',
    category: 'building',
    mount: 'wall',
    shape: 'line',
    aimed: true,
    warmsUp: true,
    price: 25,
    damageType: 'energy',
    stats: { limit: 2, damage: 60, reachTiles: 15, delaySeconds: 3 },
  },
  movableTurret: {
    name: 'Movable Turret',
    category: 'building',
    mount: 'rail',
    shape: 'circle',
    immune: true,
    price: 20,
    damageType: 'kinetic',
    stats: {
      limit: 1,
      damage: 14,
      reachTiles: 4,
      delaySeconds: 0.5,
      lifeSeconds: 45,
      tilesPerSecond: 4,
    },
  },
  snailDevice: {
    name: 'Snail Device',
    category: 'building',
    mount: 'wall',
    shape: 'circle',
    price: 12,
    stats: { limit: 3, reachTiles: 5, slowPercent: 35 },
  },
  inhibitor: {
    name: 'Inhibitor',
    category: 'building',
    mount: 'spawner',
    shape: 'block',
    immune: true,
    price: 20,
    stats: { limit: 1 },
  },
  spreadBomb: {
    name: 'Spread Bomb',
    category: 'consumable',
    mount: 'rail',
    shape: 'cross',
    warmsUp: true,
    price: 5,
    damageType: 'blast',
    stats: { limit: 3, damage: 40, reachTiles: 6, delaySeconds: 2 },
  },
  spreadMine: {
    name: 'Spread Mine',
    category: 'consumable',
    mount: 'rail',
    shape: 'cross',
    price: 4,
    damageType: 'blast',
    stats: { limit: 4, damage: 30, reachTiles: 3 },
  },
  electricField: {
    name: 'Electric Field',
    category: 'consumable',
    mount: 'rail',
    shape: 'cross',
    price: 8,
    damageType: 'energy',
    stats: { limit: 2, damage: 15, reachTiles: 2, delaySeconds: 1, lifeSeconds: 20 },
  },
  remoteBomb: {
    name: 'Remote Bomb',
    category: 'consumable',
    mount: 'rail',
    shape: 'block',
    price: 8,
    damageType: 'blast',
    stats: { limit: 1, damage: 150, delaySeconds: 3 },
  },
} as const satisfies Record<string, GadgetType>;

export type GadgetKind = keyof typeof GADGETS;
export const GADGET_KINDS = Object.keys(GADGETS) as GadgetKind[];

export const DRONES = {
  barrierDrone: {
    name: 'Barrier Drone',
    price: 40,
    damageType: 'blast',
    stats: { limit: DRONE.following, barriers: 1, damage: 40, delaySeconds: 40 },
  },
  pulseDrone: {
    name: 'Pulse Drone',
    price: 25,
    damageType: 'energy',
    stats: {
      limit: DRONE.following,
      damage: 5,
      reachTiles: 8,
      delaySeconds: 0.5,
      shots: 1,
      directions: 1,
    },
  },
} as const satisfies Record<string, Omit<GadgetType, 'category' | 'mount' | 'shape'>>;

export type DroneKind = keyof typeof DRONES;
export const DRONE_KINDS = Object.keys(DRONES) as DroneKind[];

/** Widens a row, so that the fields which only some gadgets have can be read. */
export function typeOf(kind: GadgetKind): GadgetType {
  return GADGETS[kind];
}

export function isBuilding({ kind }: { kind: GadgetKind }): boolean {
  return GADGETS[kind].category === 'building';
}

/** Gadgets and drones together. */
export const DEVICES = { ...GADGETS, ...DRONES };
export type DeviceKind = keyof typeof DEVICES;
