import { z } from 'zod';
import { FORMAT, type StoredState } from './format.ts';
import { DIRECTIONS, TILE } from './maze/grid.ts';
import type { State } from './model/state.ts';
import { NODE_KINDS, PHASES } from './model/view.ts';
import { ALIENS, ATTACKS, COLOURS, NESTS } from './tables/aliens.ts';
import { HAZARDS } from './tables/decks.ts';
import { FLOORS } from './tables/floors.ts';
import { DEVICES, DRONES, GADGETS } from './tables/gadgets.ts';
import { GUNS } from './tables/guns.ts';
import { PERKS } from './tables/perks.ts';

const whole = z.int();
const amount = z.number();
const point = z.object({ x: amount, y: amount });
const thing = point.extend({ id: whole });
const direction = z.enum(DIRECTIONS);

function keyOf<Key extends string>(
  table: Readonly<Record<Key, unknown>>,
): z.ZodEnum<{ [Same in Key]: Same }> {
  return z.enum(Object.keys(table) as Key[]);
}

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

const hazard = thing.extend({ kind: keyOf(HAZARDS), facing: direction, firesAt: whole.optional() });

const shot = thing.extend({
  kind: keyOf({ ...GUNS, spit: true }),
  seat: whole.optional(),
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

const floorSchema = z.object({
  number: whole.min(1).max(FLOORS.length),
  startedAt: whole,
  terrain,
  chart: terrain,
  chartRevision: whole,
  exposure: z.array(whole),
  crucible: point.extend({
    liftedAt: whole.optional(),
    energyTicks: whole,
    handedOverAt: whole.optional(),
  }),
  gate: point.extend({ found: z.boolean() }),
  route: z.array(point),
  nodes: z.array(thing.extend({ kind: z.enum(NODE_KINDS), points: whole })),
  scienceLeft: whole,
  powerlessTicks: whole,
  prepaidTiles: amount,
  aliens: z.array(alien),
  nests: z.array(nest),
  hazards: z.array(hazard).default([]),
  tipOff: point.extend({ until: whole }).optional(),
  surge: z.object({ until: whole, points: whole }).optional(),
  shots: z.array(shot),
  gadgets: z.array(gadget),
  detonatorReadyAt: whole.optional(),
  payout: z.object({ lives: whole, industry: whole }).optional(),
  perk: keyOf(PERKS).optional(),
});

const janitor = point.extend({
  seat: whole,
  facing: direction,
  turn: direction.optional(),
  turnTicks: whole,
  carrying: z.boolean(),
  battery: amount,
  invulnerableUntil: whole,
  shotAllowedAt: amount,
  missedTicks: whole.default(0),
  liftTicks: whole,
  away: z.boolean().default(false),
  busy: z.enum(['building', 'menu']).optional(),
  awayTicks: whole.default(0),
  down: z.boolean().default(false),
  downTicks: whole.default(0),
  reviveTicks: whole.default(0),
  ready: z.boolean().default(false),
  ping: point.extend({ at: whole }).optional(),
  dronesBought: whole,
  activeGadget: keyOf(GADGETS),
  drones: z.array(z.object({ kind: keyOf(DRONES), barriers: whole, readyAt: amount })),
  gun: keyOf(GUNS),
  formerGuns: z.array(keyOf(GUNS)).default([]),
});

const pointSource = z.enum([
  'industry',
  'science',
  'power',
  'horde',
  'surge',
  'chain',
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
  missedBy: z.array(whole).optional(),
});

const stateSchema = z.object({
  phase: z.enum(PHASES),
  tick: whole,
  countdownTicks: whole,
  awaitsInput: z.boolean().default(false),
  seed: z.union([whole, z.string()]),
  random: z.union([
    z.object({ words: z.array(whole) }),
    z.object({ key: z.string(), draws: whole }),
  ]),
  crew: z
    .array(janitor)
    .min(1)
    .refine((crew) => crew.every(({ seat }, index) => seat === index)),
  floor: floorSchema,
  lives: whole,
  industry: whole,
  science: whole,
  cells: whole,
  chain: z.object({ links: whole, until: whole }).default(() => ({ links: 0, until: 0 })),
  upgrades: z.record(z.string(), whole),
  purchases: z.array(z.string()),
  perks: z.array(keyOf(PERKS)).default([]),
  invested: z.partialRecord(keyOf(DEVICES), whole).default({}),
  ledgers: z.array(ledger).min(1),
  ending: z.enum(['victory', 'killed', 'drained', 'abandoned']).optional(),
  lastId: whole,
});

/** An optional field as JSON has it: one that may hold `undefined`. */
type Plain<Value> = Value extends readonly (infer Item)[]
  ? Plain<Item>[]
  : Value extends object
    ? { [Key in keyof Value & string]: Plain<Value[Key]> }
    : Value;

type Fits<Narrow extends Wide, Wide> = Narrow;

/** If either fails to compile, `State` has changed: make the same change in the schema above. */
export type SchemaMatchesState = [
  Fits<Plain<z.infer<typeof stateSchema>>, Plain<StoredState>>,
  Fits<Plain<StoredState>, Plain<z.infer<typeof stateSchema>>>,
];

/** Format 1 had one janitor, who held the lives, and whose kit lay about the state. */
const formatOne = z
  .looseObject({
    janitor: z.looseObject({}),
    floor: z.looseObject({ crucible: z.looseObject({}), shots: z.array(z.looseObject({})) }),
  })
  .transform((old): unknown => {
    const { janitor, floor, activeGadget, drones, gun, formerGuns, missedTicks } = old;
    const kit = { seat: 0, activeGadget, drones, gun, formerGuns };
    const { dronesBought, crucible } = floor;
    const shots = floor.shots.map((shot) => (shot.kind === 'spit' ? shot : { ...shot, seat: 0 }));
    return {
      ...old,
      crew: [{ ...janitor, ...kit, missedTicks, dronesBought, liftTicks: crucible.liftTicks }],
      floor: { ...floor, shots },
      lives: janitor.lives,
    };
  });

const stored = z.discriminatedUnion('format', [
  z.object({ format: z.literal(1), state: formatOne.pipe(stateSchema) }),
  z.object({ format: z.literal(FORMAT), state: stateSchema }),
]);

/** Throws unless the text is a whole state, in a format that this release knows. */
export function readState(text: string): State {
  return { ...(stored.parse(JSON.parse(text)).state as StoredState), events: [] };
}
