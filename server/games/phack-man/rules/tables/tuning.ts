import { ticksIn } from '../../../../arena/protocol/arena-game.ts';

// Distances are in tiles.

/** Every walking speed is a whole number of these a tick, so the wire carries positions exactly. */
export const STEPS_PER_TILE = 600;

export const COUNTDOWN_TICKS = ticksIn(3);

/** Two bodies touch when their centres are this close along a rail. */
export const CONTACT_TILES = 1.5;

export const JANITOR = {
  tilesPerSecond: { infected: 4.2, normal: 6, powered: 7.2 },
  carryingSpeedShare: 0.5,
  turnMemoryTicks: ticksIn(0.3),
  turnEarlyTiles: 0.5,
  turnLateTiles: 0.75,
  lives: { start: 3, max: 5 },
  shockwaveTiles: 4,
  invulnerableTicks: ticksIn(2),
  sightTiles: 8,
} as const;

export const NODES = {
  startingIndustry: 60,
  industryEach: 2,
  reachTiles: 1,
  scienceAttractionTiles: 4,
  scienceTilesPerSecond: 12,
  sparePowerNodes: 3,
  /** A power node’s least distance from the others, as a share of the greatest possible. */
  powerSpreadShare: 0.7,
  powerReturnTicks: ticksIn(20),
  powerReturnTiles: 18,
  cellsKeptAtGate: 2,
} as const;

export const CHAIN = { lapseTicks: ticksIn(2.5), linksPerStep: 8, mostMultiplier: 8 } as const;

export const SURGE = {
  ticks: ticksIn(5),
  warningTicks: ticksIn(1.25),
  fleeingTilesPerSecond: 2.5,
} as const;

export const BATTERY = { full: 100, leakPerSecond: 2.5, perShot: 0.5 } as const;

export const CRUCIBLE = {
  liftTicks: ticksIn(1.5),
  /** Its energy lasts as long as the route takes at this speed, and the spare seconds. */
  routeTilesPerSecond: 3,
  spareSeconds: 6,
  lowSeconds: 5,
  poweredTiles: 3,
  /** How far from it the janitor starts. */
  besideTiles: 2,
} as const;

export const INFECTION = { exposureTicks: ticksIn(1.5), securedTilesPerIndustry: 2 } as const;

export const BUILDING = {
  cursorTiles: 6,
  health: 60,
  healthPerIndustry: 20,
  saleShare: 0.5,
  gateRefundShare: 0.5,
  sightTiles: 4,
  gnawTiles: 1,
  /** Each alien takes one point of health this often. */
  gnawTicks: ticksIn(0.5),
  /** A Movable Turret comes no closer to the janitor than this. */
  followTiles: 2,
} as const;

export const GADGET = {
  /** A consumable costs this many times its price during the carry, so it cannot replace a defence. */
  carryPriceFactor: 4,
  /** How often an idle gadget looks for a target. Not even Speedy can cross a mine in this time. */
  watchTicks: 3,
  /** Between an Electric Field's shocks. */
  shockTicks: ticksIn(0.2),
} as const;

export const DRONE = {
  following: 2,
  soldPerFloor: 2,
  barrierTiles: 2,
  barrierInvulnerableTicks: ticksIn(1),
} as const;

/** In science. An upgrade with one level, or a mod, costs `single`. */
export const UPGRADE_PRICES = { perLevel: 6, single: 18 } as const;

export const POINTS = {
  industry: 10,
  science: 25,
  power: 50,
  hordeKill: 20,
  nest: 200,
  gatePerFloor: 1000,
  energyPerSecond: 50,
  cleanPerPercent: 10,
  pacePerSecond: 20,
  parSeconds: 300,
  victory: 10_000,
  victoryPerLife: 2000,
} as const;

/** How long an event waits for a frame to carry it. */
export const EVENT_LIFE_TICKS = ticksIn(0.5);
/** Events do not age while time is stopped, so their number has a limit as well. */
export const MOST_EVENTS = 128;
