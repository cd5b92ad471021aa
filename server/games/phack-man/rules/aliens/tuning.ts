import { ticksIn } from '../../../../arena/protocol/arena-game.ts';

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
  /** The horde's are in the table of floors. */
  calm: { brood: 2, everySeconds: 10 },
  /** A spawner is harmless to touch, so nothing hatches on top of him, or already running. */
  elbowRoomTiles: 3,
  hatchTicks: ticksIn(0.6),
} as const;

export const HORDE = {
  sirenTicks: ticksIn(2),
  regrowTicks: ticksIn(5),
} as const;

export const POD = { everyTicks: ticksIn(5), reachTiles: 6 } as const;

export const PLACING = {
  perFloor: { pod: 2, thorn: 2 },
  nestFromStartTiles: 18,
  roamerFromStartTiles: 20,
  /** From the route, and from every other nest. */
  clearanceTiles: 4,
  /** A nest takes the loneliest of this many random sites. */
  sitesCompared: 4,
} as const;
