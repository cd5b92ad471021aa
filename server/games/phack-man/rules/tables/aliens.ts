import { ticksIn } from '../../../../arena/protocol/arena-game.ts';

export const DAMAGE_TYPES = ['kinetic', 'energy', 'blast'] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export interface Species {
  name: string;
  health: number;
  tilesPerSecond: number;
  /** Otherwise it wanders. `whenTold` goes to wherever a Snitch last saw the janitor. */
  chases?: 'always' | 'whenNear' | 'whenTold';
  /** Whether it infects the ground at once. */
  slimes?: true;
  junctionRestSeconds?: number;
  /** When two are ready, the first is used. */
  attacks?: readonly AttackKind[];
  /** A boss's bounty. */
  points?: number;
}

/** Spawners take the kinds in this order. */
export const ALIENS = {
  walker: {
    name: 'Infected Walker',
    health: 20,
    tilesPerSecond: 2.5,
    chases: 'whenTold',
    slimes: true,
  },
  curious: {
    name: 'Curious Chaser',
    health: 20,
    tilesPerSecond: 4.5,
    chases: 'whenNear',
  },
  speedy: {
    name: 'Speedy',
    health: 10,
    tilesPerSecond: 10,
    chases: 'always',
    junctionRestSeconds: 0.6,
  },
  snitch: {
    name: 'Unpleasant Snitch',
    health: 15,
    tilesPerSecond: 5,
    chases: 'whenTold',
    attacks: ['snitch'],
  },
  insatiable: {
    name: 'Insatiable Chaser',
    health: 40,
    tilesPerSecond: 4,
    chases: 'always',
  },
  spitter: {
    name: 'Spitter',
    health: 25,
    tilesPerSecond: 3,
    attacks: ['spit'],
  },
  bloat: {
    name: 'The Bloat',
    health: 600,
    tilesPerSecond: 2.5,
    chases: 'always',
    slimes: true,
    attacks: ['shed'],
    points: 2000,
  },
  queen: {
    name: 'The Queen',
    health: 1500,
    tilesPerSecond: 3.5,
    chases: 'always',
    attacks: ['charge', 'volley'],
    points: 5000,
  },
} as const satisfies Record<string, Species>;

export type AlienKind = keyof typeof ALIENS;
export const ALIEN_KINDS = Object.keys(ALIENS) as AlienKind[];

export function speciesOf(kind: AlienKind): Species {
  return ALIENS[kind];
}

export function isBoss(kind: AlienKind): boolean {
  return speciesOf(kind).points !== undefined;
}

/** The aliens' buildings. They are harmless to touch. */
export const NESTS = {
  spawner: {
    name: 'Spawner',
    health: 200,
  },
  pod: { name: 'Pod', health: 60 },
  thorn: { name: 'Thorn', health: 80 },
} as const;

export type NestKind = keyof typeof NESTS;

interface ColourTraits {
  marking: string;
  healthFactor: number;
  weakTo?: DamageType;
  resists?: DamageType;
}

export type Colour = 'green' | 'amber' | 'red';

export const COLOURS: Readonly<Record<Colour, ColourTraits>> = {
  green: { marking: 'plain', healthFactor: 1 },
  amber: { marking: 'striped', healthFactor: 1.5, weakTo: 'energy', resists: 'blast' },
  red: { marking: 'spiked', healthFactor: 2, weakTo: 'blast', resists: 'energy' },
};

export const DAMAGE_FACTORS = { weakness: 1.5, resistance: 0.5 } as const;

/** The name of a nest’s sprite. A destroyed spawner leaves a stump, since it will grow back. */
export function nestSprite({ kind, health }: { kind: NestKind; health: number }): string {
  return kind === 'spawner' && health <= 0 ? 'spawner-stump' : kind;
}

/** The reload starts when the wind-up ends. */
export const ATTACKS = {
  snitch: { windUpSeconds: 0, reloadSeconds: 2, sightTiles: 10, tipOffSeconds: 6 },
  spit: { windUpSeconds: 0.7, reloadSeconds: 3, sightTiles: 8 },
  shed: { windUpSeconds: 1, reloadSeconds: 9, walkers: 2, mostWalkers: 4 },
  volley: { windUpSeconds: 1, reloadSeconds: 3 },
  charge: {
    windUpSeconds: 1,
    reloadSeconds: 7,
    sightTiles: 15,
    belowHealthShare: 0.5,
    tilesPerSecond: 10,
    dazedSeconds: 1,
  },
} as const;

export type AttackKind = keyof typeof ATTACKS;

export const CURIOSITY = { noticeTiles: 9, giveUpTiles: 12 } as const;

export const SPIT = { tilesPerSecond: 8, rangeTiles: 15, hitTiles: 1 } as const;

/** Ground darkens once it has had this share of the exposure that infects it. */
export const DARKENING_SHARE = 0.5;

export const BOSS_SLOWING_SHARE = 0.5;

export const SPAWNING = {
  /** Before the lift. The horde's rates are in `FLOORS`. */
  calm: { brood: 2, everySeconds: 10 },
  /** A spawner is harmless to touch, so nothing hatches on top of the janitor, or already running. */
  clearanceTiles: 3,
  hatchTicks: ticksIn(0.6),
} as const;

export const HORDE = {
  sirenTicks: ticksIn(2),
  regrowTicks: ticksIn(5),
  /** How far from the carrier, along the rails, a vent opens. */
  vents: { share: 0.9, nearestTiles: 6, furthestTiles: 14 },
  /** In tiles a second, for each tile by which an alien lags behind its place in the train. */
  stragglers: { heelsTiles: 3, spreadTiles: 5, hurryPerTile: 0.7, mostTilesPerSecond: 8 },
} as const;

export const POD = { everyTicks: ticksIn(5), reachTiles: 6 } as const;

export const PLACING = {
  perFloor: { pod: 2, thorn: 2 },
  nestFromStartTiles: 18,
  roamerFromStartTiles: 20,
  /** From the route, and from every other nest. */
  clearanceTiles: 4,
  /** A nest takes the most isolated of this many random sites. */
  sitesCompared: 4,
} as const;
