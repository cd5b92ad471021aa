import { z } from 'zod';
import { DRONES, GADGETS } from '../gadgets/kinds.ts';
import { GUNS } from '../upgrades/mods.ts';
import { PHASES } from '../view.ts';
import { amount, direction, keyOf, point, whole } from './fields.ts';
import { floorSchema } from './floor.ts';

const janitor = point.extend({
  facing: direction,
  turn: direction.optional(),
  turnTicks: whole,
  carrying: z.boolean(),
  lives: whole,
  battery: amount,
  invulnerableUntil: whole,
  shotAllowedAt: amount,
});

const pointSource = z.enum([
  'industry',
  'science',
  'power',
  'horde',
  'nests',
  'boss',
  'gate',
  'energy',
  'cleanliness',
  'pace',
  'victory',
]);

const ledger = z.object({
  points: z.partialRecord(pointSource, whole),
  ticks: whole,
  kills: whole,
  livesLost: whole,
  gadgetsPlaced: whole,
  shotsFired: whole,
});

export const stateSchema = z.object({
  phase: z.enum(PHASES),
  tick: whole,
  countdownTicks: whole,
  missedTicks: whole.default(0),
  seed: z.union([whole, z.string()]),
  random: z.union([
    z.object({ words: z.array(whole) }),
    z.object({ key: z.string(), draws: whole }),
  ]),
  janitor,
  floor: floorSchema,
  industry: whole,
  science: whole,
  cells: whole,
  activeGadget: keyOf(GADGETS),
  drones: z.array(z.object({ kind: keyOf(DRONES), barriers: whole, readyAt: amount })),
  upgrades: z.record(z.string(), whole),
  purchases: z.array(z.string()),
  gun: keyOf(GUNS),
  formerGuns: z.array(keyOf(GUNS)).default([]),
  ledgers: z.array(ledger).min(1),
  ending: z.enum(['victory', 'killed', 'drained', 'abandoned']).optional(),
  lastId: whole,
});
