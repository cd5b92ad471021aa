import { z } from 'zod';
import { ALIENS, COLOURS, NESTS } from '../aliens/kinds.ts';
import { ATTACKS } from '../aliens/tuning.ts';
import { FLOORS } from '../floors.ts';
import { GADGETS } from '../gadgets/kinds.ts';
import { TILE } from '../maze/terrain.ts';
import { GUNS } from '../upgrades/mods.ts';
import { NODE_KINDS } from '../view.ts';
import { amount, direction, keyOf, point, thing, whole } from './fields.ts';

const terrain = z
  .object({ width: whole, height: whole, tiles: z.array(z.enum(TILE)) })
  .refine(({ width, height, tiles }) => tiles.length === width * height);

const attacker = thing.extend({
  windUp: z.object({ attack: keyOf(ATTACKS), aim: direction, until: whole }).optional(),
  readyAt: z.partialRecord(keyOf(ATTACKS), whole),
});

const alien = attacker.extend({
  kind: keyOf(ALIENS),
  colour: keyOf(COLOURS),
  facing: direction,
  health: amount,
  parentId: whole.optional(),
  mood: z.enum(['asleep', 'wandering', 'chasing', 'charging']),
  restingUntil: whole,
});

const nest = attacker.extend({
  kind: keyOf(NESTS),
  health: amount,
  side: direction.optional(),
  breeds: keyOf(ALIENS).optional(),
  growthTicks: whole,
  destroyedAt: whole.optional(),
});

const shot = thing.extend({
  kind: keyOf({ ...GUNS, spit: true }),
  facing: direction,
  tilesLeft: amount,
});

const gadget = thing.extend({
  kind: keyOf(GADGETS),
  facing: direction,
  side: direction.optional(),
  health: amount,
  readyAt: amount,
  expiresAt: amount.optional(),
});

export const floorSchema = z.object({
  number: whole.min(1).max(FLOORS.length),
  startedAt: whole,
  terrain,
  chart: terrain,
  chartRevision: whole,
  exposure: z.array(whole),
  crucible: point.extend({ liftTicks: whole, liftedAt: whole.optional(), energyTicks: whole }),
  gate: point.extend({ found: z.boolean() }),
  route: z.array(point),
  nodes: z.array(thing.extend({ kind: z.enum(NODE_KINDS), points: whole })),
  scienceLeft: whole,
  powerlessTicks: whole,
  prepaidTiles: amount,
  aliens: z.array(alien),
  nests: z.array(nest),
  tipOff: point.extend({ until: whole }).optional(),
  shots: z.array(shot),
  gadgets: z.array(gadget),
  dronesBought: whole,
  detonatorReadyAt: whole.optional(),
  payout: z.object({ lives: whole, industry: whole }).optional(),
});
