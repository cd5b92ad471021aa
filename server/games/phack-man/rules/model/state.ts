import type { Seat } from '../../../../arena/protocol/arena-game.ts';
import type { Point } from '../../../kit/geometry.ts';
import type { Random, Seed } from '../../../kit/random.ts';
import type { Direction, Terrain } from '../maze/grid.ts';
import type { AlienKind, AttackKind, Colour, NestKind } from '../tables/aliens.ts';
import type { HazardKind } from '../tables/decks.ts';
import type { DeviceKind, DroneKind, GadgetKind } from '../tables/gadgets.ts';
import type { GunKind } from '../tables/guns.ts';
import type { PerkId } from '../tables/perks.ts';
import type { GameEvent } from './events.ts';
import type { Body, NodeKind, Phase } from './view.ts';

export interface Setup {
  /** From 1. Only tests and benchmarks begin anywhere else. */
  floor?: number;
  /** How many janitors. Solo is a crew of one. */
  crew?: number;
  /** Whether the run opens on the first input. A race does not: it starts for all together. */
  awaitsInput?: boolean;
}

/** It is stored as JSON. Fields that end in `At` or `Until` are values of `tick`. */
export interface State {
  phase: Phase;
  /** Counts play, over all floors, and stands still whenever time is stopped. */
  tick: number;
  countdownTicks: number;
  /** While this holds, the world stands still, so that a newcomer who is reading loses nothing. */
  awaitsInput: boolean;
  seed: Seed;
  random: Random;
  /** By seat. */
  crew: Janitor[];
  floor: Floor;
  lives: number;
  industry: number;
  science: number;
  cells: number;
  chain: Chain;
  /** Levels bought, by upgrade id. A mod that is owned has level 1. */
  upgrades: Record<string, number>;
  /** Bought on this visit to the upgrade screen, so they can still be undone. */
  purchases: string[];
  /** In the order that they were chosen. */
  perks: PerkId[];
  /** The list price of all that the run has put to work, so that its upgrades can come first. */
  invested: Partial<Record<DeviceKind, number>>;
  /** One for each floor reached, the last being this one's. */
  ledgers: Ledger[];
  ending: 'victory' | 'killed' | 'drained' | 'abandoned' | undefined;
  /** Oldest first. */
  events: GameEvent[];
  lastId: number;
}

/** What a janitor takes from floor to floor. */
export interface Kit {
  seat: Seat;
  /** Its player has paused or dropped, and the rest of the crew plays on. */
  away: boolean;
  activeGadget: GadgetKind;
  /** Oldest first. */
  drones: Drone[];
  gun: GunKind;
  /** Those taken off, the latest last, so that undoing a mod can put one back. */
  formerGuns: GunKind[];
}

export interface Janitor extends Body, Kit {
  battery: number;
  invulnerableUntil: number;
  shotAllowedAt: number;
  /** Recent ticks of play that had no input, which late inputs may still make up. */
  missedTicks: number;
  /** How long the lift has been held. */
  liftTicks: number;
  /** On this floor. */
  dronesBought: number;
  /** Stands still for these. Alone, a janitor stops time instead, and it is the run's phase. */
  busy: 'building' | 'menu' | undefined;
  /** Of play that went on without its player. */
  awayTicks: number;
  /** While down: for how long, and how long a mate has been helping. */
  downTicks: number;
  reviveTicks: number;
  /** For the next floor. */
  ready: boolean;
  ping: (Point & { at: number }) | undefined;
}

/** Pickups and kills in quick succession, which multiply their points. */
export interface Chain {
  links: number;
  until: number;
}

/** The state that lasts for one floor. */
export interface Floor {
  number: number;
  startedAt: number;
  terrain: Terrain;
  /** The terrain as far as it has been explored. `setGround` keeps the two in step. */
  chart: Terrain;
  /** Rises whenever the chart changes, so that nobody need compare it to find out. */
  chartRevision: number;
  /** Ticks of alien presence, by tile. */
  exposure: number[];
  crucible: Crucible;
  gate: Point & { found: boolean };
  /** A shortest way from the Crucible to the gate. */
  route: Point[];
  nodes: FloorNode[];
  scienceLeft: number;
  /** How long the floor has been without a power node. */
  powerlessTicks: number;
  /** Tiles of securing that are paid for and not yet used. */
  prepaidTiles: number;
  aliens: Alien[];
  nests: Nest[];
  hazards: Hazard[];
  /** Where a Snitch last saw a janitor. */
  tipOff?: Point & { until: number };
  /** While a power node has the aliens on the run, and what each is worth. */
  surge?: { until: number; points: number };
  shots: Shot[];
  gadgets: Gadget[];
  /** When the next Remote Bomb can be set off. */
  detonatorReadyAt?: number;
  /** What passing the gate paid. */
  payout?: { lives: number; industry: number };
  /** The one chosen at this floor's gate, which is already among the crew's. */
  perk?: PerkId;
}

export interface Crucible extends Point {
  /** The energy drain and the horde both start here. */
  liftedAt: number | undefined;
  energyTicks: number;
  handedOverAt?: number;
}

export interface FloorNode extends Point {
  id: number;
  kind: NodeKind;
  points: number;
}

interface Attacker extends Point {
  id: number;
  /** The attack that it is about to make. */
  windUp: { attack: AttackKind; aim: Direction; until: number } | undefined;
  /** An attack that is not listed is ready. */
  readyAt: Partial<Record<AttackKind, number>>;
}

export interface Alien extends Attacker {
  kind: AlienKind;
  colour: Colour;
  facing: Direction;
  health: number;
  /** The spawner or boss that it came from. */
  parentId: number | undefined;
  mood: 'asleep' | 'wandering' | 'chasing' | 'charging';
  restingUntil: number;
}

export interface Nest extends Attacker {
  kind: NestKind;
  /** A spawner stays at 0, as a stump. */
  health: number;
  /** Towards a Thorn's wall. */
  side: Direction | undefined;
  /** What a spawner makes, and how long it has been growing the next one. */
  breeds: AlienKind | undefined;
  growthTicks: number;
  destroyedAt: number | undefined;
}

/** A plate in a straight corridor. Rollers run the way that it faces. */
export interface Hazard extends Point {
  id: number;
  kind: HazardKind;
  facing: Direction;
  /** When a trap goes off, or last did. */
  firesAt: number | undefined;
}

/** A bullet from Lock&Stock, or spit. Turrets hit at once, and leave only a `zap`. */
export interface Shot extends Point {
  id: number;
  kind: GunKind | 'spit';
  /** Who fired a bullet. */
  seat?: Seat;
  facing: Direction;
  tilesLeft: number;
}

export interface Gadget extends Point {
  id: number;
  kind: GadgetKind;
  facing: Direction;
  /** Towards the wall that it hangs on. */
  side: Direction | undefined;
  health: number;
  readyAt: number;
  expiresAt: number | undefined;
}

export interface Drone {
  kind: DroneKind;
  barriers: number;
  readyAt: number;
}

export type PointSource =
  | 'industry'
  | 'science'
  | 'power'
  | 'horde'
  | 'surge'
  | 'chain'
  | 'nests'
  | 'boss'
  | 'gate'
  | 'energy'
  | 'cleanliness'
  | 'pace'
  | 'victory';

/** How one floor went. */
export interface Ledger {
  points: Partial<Record<PointSource, number>>;
  ticks: number;
  kills: number;
  livesLost: number;
  gadgetsPlaced: number;
  shotsFired: number;
  /** Those of a crew who have been away for all of this floor's play. */
  missedBy?: Seat[];
}

export function nextId(state: State): number {
  state.lastId += 1;
  return state.lastId;
}
