import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import type { DamageType } from './aliens.ts';

/** What sets a trap off, and the seconds that it then spends in each stage. */
export interface Trap {
  trigger: 'footstep' | 'timer' | 'disturbance' | 'weight';
  seconds: { warning: number; active: number; spent: number };
  /** Otherwise it reaches only what is on its own plate. */
  radiusTiles?: number;
  /** Damage comes with each pulse. Bosses are too big to freeze or to drop. */
  aliens: 'freeze' | 'drop' | { damage: number; type: DamageType };
  janitors: 'hit' | 'drain';
}

interface HazardType {
  name: string;
  /** How many a floor has at most, on its route and elsewhere. */
  count: { onRoute: number; offRoute: number };
  trap?: Trap;
}

export const HAZARDS = {
  rollers: {
    name: 'Cargo Rollers',
    count: { onRoute: 2, offRoute: 7 },
  },
  coolant: {
    name: 'Coolant Valve',
    count: { onRoute: 2, offRoute: 7 },
    trap: {
      trigger: 'footstep',
      seconds: { warning: 1, active: 1.6, spent: 6 },
      aliens: 'freeze',
      janitors: 'drain',
    },
  },
  furnace: {
    name: 'Furnace Vent',
    count: { onRoute: 2, offRoute: 7 },
    trap: {
      trigger: 'timer',
      seconds: { warning: 1.4, active: 1.4, spent: 3 },
      aliens: { damage: 8, type: 'energy' },
      janitors: 'hit',
    },
  },
  puffball: {
    name: 'Puffball Bed',
    count: { onRoute: 2, offRoute: 7 },
    trap: {
      trigger: 'disturbance',
      seconds: { warning: 1.4, active: 0.4, spent: 10 },
      radiusTiles: 4,
      aliens: { damage: 25, type: 'blast' },
      janitors: 'hit',
    },
  },
  trapdoor: {
    name: 'Trapdoor',
    count: { onRoute: 3, offRoute: 7 },
    trap: {
      trigger: 'weight',
      seconds: { warning: 2, active: 1.6, spent: 6 },
      aliens: 'drop',
      janitors: 'hit',
    },
  },
} as const satisfies Record<string, HazardType>;

export type HazardKind = keyof typeof HAZARDS;
export const HAZARD_KINDS = Object.keys(HAZARDS) as HazardKind[];

export function trapOf(kind: HazardKind): Trap | undefined {
  const type: HazardType = HAZARDS[kind];
  return type.trap;
}

export const HAZARD = {
  /** A plate runs this far each way along its corridor, which just fits between two junctions. */
  halfLengthTiles: 2,
  /** Between an active trap's blows. Not even Speedy can cross a plate in this time. */
  pulseTicks: ticksIn(0.2),
  /** From the last pulse that caught it. */
  freezeTicks: ticksIn(1),
  batteryPerPulse: 5,
  trapdoorBodies: 3,
  /** As the crow flies. No trap reaches the Crucible's pad, the gate or another's plate. */
  clearanceTiles: { ends: 7, nests: 3, hazards: 7 },
} as const;

/** What rollers multiply a speed by. */
export const ROLLING = {
  janitor: { along: 1.5, against: 0.75 },
  alien: { along: 1.5, against: 0.3 },
} as const;

export interface Deck {
  /** Names its paints in static/phack-man/css/bay-decks.css. */
  id: string;
  name: string;
  floors: readonly number[];
  hazard: HazardKind;
}

export const DECKS: readonly Deck[] = [
  { id: 'cargo', name: 'Cargo Bay', floors: [1], hazard: 'rollers' },
  { id: 'cryo', name: 'Cryo Ward', floors: [2, 3], hazard: 'coolant' },
  { id: 'foundry', name: 'Foundry', floors: [4, 5], hazard: 'furnace' },
  { id: 'hothouse', name: 'Hothouse', floors: [6, 7], hazard: 'puffball' },
  { id: 'treasury', name: 'Treasury', floors: [8], hazard: 'trapdoor' },
];

export function deckOf(floor: number): Deck {
  const deck = DECKS.find(({ floors }) => floors.includes(floor));
  if (!deck) throw new RangeError(`The ship has no floor ${floor}`);
  return deck;
}
