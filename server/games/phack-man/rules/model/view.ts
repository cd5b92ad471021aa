import type { Seat } from '../../../../arena/protocol/arena-game.ts';
import type { Point } from '../../../kit/geometry.ts';
import type { Direction, Terrain } from '../maze/grid.ts';
import type { AlienKind, Colour, NestKind } from '../tables/aliens.ts';
import type { HazardKind } from '../tables/decks.ts';
import type { DroneKind, GadgetKind } from '../tables/gadgets.ts';
import type { GunKind } from '../tables/guns.ts';
import type { PerkId } from '../tables/perks.ts';
import type { EventData } from './events.ts';

/** Time runs only while `playing`. The page's markup calls `menu` and `between` paused. */
export const PHASES = [
  'countdown',
  'playing',
  'building',
  'paused',
  'menu',
  'between',
  'over',
] as const;
export type Phase = (typeof PHASES)[number];

const STOPS = ['building', 'paused', 'menu'] as const satisfies readonly Phase[];
export type Stop = (typeof STOPS)[number];

/** Whether a floor is under way, but waiting to be resumed. */
export function isStopped({ phase }: Pick<View, 'phase'>): boolean {
  return STOPS.some((stop) => stop === phase);
}

export const NODE_KINDS = ['industry', 'science', 'power'] as const;
export type NodeKind = (typeof NODE_KINDS)[number];

/** What an alien looks to be doing. */
export const POSES = [
  'wandering',
  'chasing',
  'resting',
  'asleep',
  'windingUp',
  'charging',
  'fleeing',
] as const;
export type Pose = (typeof POSES)[number];

/** All that the player may know. Positions are centres, in tiles. */
export interface View {
  /** This player's. In a crew, time runs on through one janitor's stops. */
  phase: Phase;
  /** 3, 2, 1, and 0 from then on. */
  countdown: number;
  floor: number;
  score: number;
  industry: number;
  science: number;
  cells: number;
  /** `timeLeft` falls from 1 to 0, and then the chain lapses. */
  chain: { links: number; multiplier: number; timeLeft: number };
  /** What is left of a power node's surge, from 1 to 0. */
  surge: number;
  activeGadget: GadgetKind;
  upgrades: Readonly<Record<string, number>>;
  perks: readonly PerkId[];
  gun: GunKind;
  me: SeenJanitor;
  /** The rest of the crew, wherever they are. */
  mates: SeenMate[];
  /** Places that the crew has marked, each with the seat that marked it. */
  pings: (Point & { id: Seat })[];
  drones: SeenDrone[];
  /** Shared from one view to the next, and changed in place. The wire sends only its changes. */
  chart: Readonly<Terrain>;
  chartRevision: number;
  /** `lifted` is how far the lifting has got, from 0 to 1. */
  crucible: Point & { lifted: number; energySeconds: number };
  gate: Point | undefined;
  /** In radians, and coarse: the way to a gate not yet found, once enough cells are held. */
  gateBearing: number | undefined;
  /** Once the gate is found: the route, and each known spawner's way to it. */
  route: readonly Point[];
  approaches: readonly (readonly Point[])[];
  /** The floor's boss, while it lives and once it has been seen. */
  boss: { kind: AlienKind; health: number } | undefined;
  /** On explored ground. */
  nodes: (Point & { id: number; kind: NodeKind })[];
  nests: SeenNest[];
  hazards: SeenHazard[];
  gadgets: SeenGadget[];
  /** In sight of a janitor or of a building. */
  aliens: SeenAlien[];
  shots: (Point & { id: number; kind: GunKind | 'spit'; facing: Direction; byMate: boolean })[];
  /** From the rules, the last half second's; from the wire, only those not yet delivered. */
  events: ViewEvent[];
}

/** All that the janitor’s movement depends on. */
export interface Body extends Point {
  facing: Direction;
  /** A turn that was tapped, and the inputs for which it is still remembered. */
  turn: Direction | undefined;
  turnTicks: number;
  carrying: boolean;
  /** Lying where a hit left them, until revived. Alone, a janitor is up again at once. */
  down: boolean;
}

/** Both are 0 for a janitor who is not down. */
export interface Recovery {
  /** How far a mate's help has got, from 0 to 1. */
  revived: number;
  /** Whole seconds until getting up costs the crew a life. */
  bleedSeconds: number;
}

export interface SeenJanitor extends Body, Recovery {
  seat: Seat;
  /** The crew's. */
  lives: number;
  battery: number;
  invulnerable: boolean;
}

export interface SeenMate extends Point, Recovery {
  /** The mate's seat. */
  id: Seat;
  facing: Direction;
  carrying: boolean;
  invulnerable: boolean;
  gun: GunKind;
  drones: SeenDrone[];
  down: boolean;
  away: boolean;
  /** Building, or in the gadget menu. */
  busy: boolean;
  /** For the next floor. */
  ready: boolean;
}

export interface SeenDrone {
  kind: DroneKind;
  barriers: number;
}

/** In a view, `health` is a share of the whole, from 0 to 1. */
export interface SeenAlien extends Point {
  id: number;
  kind: AlienKind;
  colour: Colour;
  facing: Direction;
  pose: Pose;
  health: number;
}

export interface SeenNest extends Point {
  id: number;
  kind: NestKind;
  side: Direction | undefined;
  windingUp: boolean;
  health: number;
}

/** A trap goes round these in order. Out of sight, it looks ready. */
export const STAGES = ['ready', 'warning', 'active', 'spent'] as const;
export type Stage = (typeof STAGES)[number];

export interface SeenHazard extends Point {
  id: number;
  kind: HazardKind;
  facing: Direction;
  stage: Stage;
}

export interface SeenGadget extends Point {
  id: number;
  kind: GadgetKind;
  facing: Direction;
  side: Direction | undefined;
  /** In whole points, since repairs are priced by them. */
  health: number;
  /** The share that is left of its life, fuse or recharge, while one is running. */
  timer?: number;
}

/** A page plays its own player's shots before the server has them, so a mate's are marked. */
export type ViewEvent = EventData & { id: number; byMate?: true };
