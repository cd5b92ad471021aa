import { distance, type Point } from '../../../kit/geometry.ts';
import {
  ahead,
  DIRECTIONS,
  type Direction,
  exitsFrom,
  isSpot,
  nearestSpot,
  type Terrain,
  TILE,
  type Tile,
  tilesUnder,
} from '../maze/grid.ts';
import type { BuildOrder, Placement } from '../model/input.ts';
import type { Janitor, State } from '../model/state.ts';
import type { SeenGadget } from '../model/view.ts';
import type { NestKind } from '../tables/aliens.ts';
import { GADGET_KINDS, GADGETS, type GadgetKind, isBuilding, typeOf } from '../tables/gadgets.ts';
import { hasPerk, PERK, type PerkId } from '../tables/perks.ts';
import { BUILDING, GADGET } from '../tables/tuning.ts';
import { type Levels, statsOf } from '../tables/upgrades.ts';
import { shortfall } from './shop.ts';

/**
 * All that an order is checked against. A `View` is one as it stands, so the cursor and the server
 * agree. It has the chart in place of the terrain, so no refusal reveals unexplored ground.
 */
export interface BuildContext {
  chart: Readonly<Terrain>;
  me: Point & { carrying: boolean };
  industry: number;
  upgrades: Levels;
  perks: readonly PerkId[];
  gadgets: readonly SeenGadget[];
  nests: readonly (Point & { kind: NestKind; health: number })[];
}

export function buildContextOf(
  { floor, industry, upgrades, perks }: State,
  janitor: Janitor,
): BuildContext {
  const { chart, gadgets, nests } = floor;
  return { chart, me: janitor, industry, upgrades, perks, gadgets, nests };
}

/** Measured between spots, so that a prediction slightly ahead of the server seldom matters. */
export function inCursorRange(me: Point, at: Point): boolean {
  return distance(nearestSpot(me), nearestSpot(at)) <= BUILDING.cursorTiles;
}

export function isAt(thing: Point, spot: Point): boolean {
  return Math.round(thing.x) === spot.x && Math.round(thing.y) === spot.y;
}

export function isMobile({ kind }: Pick<SeenGadget, 'kind'>): boolean {
  return typeOf(kind).stats.tilesPerSecond !== undefined;
}

/** The building or consumable that takes up a spot. */
export function fixedGadgetAt({ gadgets }: BuildContext, spot: Point): SeenGadget | undefined {
  return gadgets.find((gadget) => !isMobile(gadget) && isAt(gadget, spot));
}

/** A fixed building comes before a Movable Turret that is passing it. */
export function buildingAt({ gadgets }: BuildContext, spot: Point): SeenGadget | undefined {
  const here = gadgets.filter((gadget) => isBuilding(gadget) && isAt(gadget, spot));
  return here.find((gadget) => !isMobile(gadget)) ?? here[0];
}

function isDamaged(gadget: SeenGadget): boolean {
  return gadget.health < BUILDING.health;
}

/** One repair mends all of these. */
export function damagedInRange({ gadgets, me }: BuildContext): SeenGadget[] {
  return gadgets.filter((gadget) => isDamaged(gadget) && inCursorRange(me, gadget));
}

/** The Remote Bomb that using the active gadget would set off, instead of stopping time. */
export function waitingBomb<Bomb extends SeenGadget>(
  active: GadgetKind,
  gadgets: readonly Bomb[],
): Bomb | undefined {
  return active === 'remoteBomb' ? gadgets.find(({ kind }) => kind === active) : undefined;
}

interface OrderCheck {
  /** In industry, and below 0 for a sale. */
  price: number;
  /** Without one, the order will be carried out. */
  refusal: string | undefined;
}

const TOO_FAR = 'That is too far from you.';
const SLIMED = 'That spot is infected. Walk over it to mop it.';

export function checkOrder(context: BuildContext, order: BuildOrder): OrderCheck {
  if (order.kind === 'place') return checkPlacement(context, order);
  return order.kind === 'repair' ? checkRepair(context, order.at) : checkSale(context, order.at);
}

/** What confirming means: a repair on a damaged building, and anywhere else a placement. */
export function orderAt(context: BuildContext, placement: Placement): BuildOrder {
  const building = buildingAt(context, placement.at);
  if (building && isDamaged(building)) return { kind: 'repair', at: placement.at };
  return { kind: 'place', ...placement };
}

export function priceFor(kind: GadgetKind, context: Pick<BuildContext, 'me' | 'perks'>): number {
  const isDear = context.me.carrying && !isBuilding({ kind });
  return GADGETS[kind].price * (isDear ? surchargeOf(context) : 1);
}

/** What the carry multiplies a consumable's price by. */
export function surchargeOf(crew: Pick<BuildContext, 'perks'>): number {
  const share = hasPerk(crew, 'deepPockets') ? PERK.deepPockets.priceShare : 1;
  return Math.ceil(GADGET.carryPriceFactor * share);
}

/** Why the carry rules this gadget out, wherever it would go and whatever it costs. */
export function carryRefusal(
  kind: GadgetKind,
  { carrying }: Pick<BuildContext['me'], 'carrying'>,
): string | undefined {
  return carrying && isBuilding({ kind }) ? handsFull('build') : undefined;
}

/** What the menu and the change buttons offer. */
export function gadgetsOffered(me: Pick<BuildContext['me'], 'carrying'>): GadgetKind[] {
  return GADGET_KINDS.filter((kind) => !carryRefusal(kind, me));
}

/** Reasons that hold everywhere come first, so that the player does not try other spots in vain. */
function checkPlacement(context: BuildContext, placement: Placement): OrderCheck {
  const price = priceFor(placement.gadget, context);
  const refusal =
    carryRefusal(placement.gadget, context.me) ??
    limitRefusal(context, placement) ??
    shortfall(price, context.industry, 'industry') ??
    spotRefusal(context, placement.at) ??
    mountRefusal(context, placement) ??
    aimRefusal(context, placement);
  return { price, refusal };
}

function limitRefusal(
  { gadgets, upgrades }: BuildContext,
  { gadget: kind }: Placement,
): string | undefined {
  const { limit } = statsOf(kind, upgrades);
  if (gadgets.filter((gadget) => gadget.kind === kind).length < limit) return undefined;
  return `You can have only ${limit} ${GADGETS[kind].name}${limit > 1 ? 's' : ''} out at once.`;
}

function spotRefusal(context: BuildContext, at: Point): string | undefined {
  const { me, chart } = context;
  if (!inCursorRange(me, at)) return TOO_FAR;
  if (!isSpot(chart, at)) return 'Gadgets go in the middle of a corridor.';
  const taken = fixedGadgetAt(context, at);
  return taken && `Your ${GADGETS[taken.kind].name} is already there.`;
}

function mountRefusal(context: BuildContext, { gadget, at }: Placement): string | undefined {
  const { mount, immune } = typeOf(gadget);
  const onSpawner = context.nests.some((nest) => nest.kind === 'spawner' && isAt(nest, at));
  if (mount === 'spawner') return onSpawner ? undefined : 'It has to clamp onto a spawner.';
  if (mount === 'rail')
    return !immune && isSlimed(context.chart, at, undefined) ? SLIMED : undefined;
  if (wallsBeside(context.chart, at).length === 0) return 'It needs a wall to hang on.';
  return faceFor(context, at) ? undefined : SLIMED;
}

function aimRefusal(
  { chart }: BuildContext,
  { gadget, at, facing }: Placement,
): string | undefined {
  if (!typeOf(gadget).aimed || exitsFrom(chart, at).includes(facing)) return undefined;
  return 'Aim it along the corridor.';
}

function checkRepair(context: BuildContext, at: Point): OrderCheck {
  const missing = damagedInRange(context).reduce(
    (sum, { health }) => sum + BUILDING.health - health,
    0,
  );
  const price = Math.ceil(missing / BUILDING.healthPerIndustry);
  const building = buildingAt(context, at);
  const refusal =
    buildingRefusal(context, at, 'repair') ??
    (building && isDamaged(building) ? undefined : 'That needs no repair.') ??
    shortfall(price, context.industry, 'industry');
  return { price, refusal };
}

function checkSale(context: BuildContext, at: Point): OrderCheck {
  const building = buildingAt(context, at);
  const price = building ? -Math.floor(GADGETS[building.kind].price * BUILDING.saleShare) : 0;
  return { price, refusal: buildingRefusal(context, at, 'sell') };
}

function buildingRefusal(context: BuildContext, at: Point, verb: string): string | undefined {
  if (context.me.carrying) return handsFull(verb);
  if (!inCursorRange(context.me, at)) return TOO_FAR;
  return buildingAt(context, at) ? undefined : `There is no building there to ${verb}.`;
}

function handsFull(verb: string): string {
  return `You cannot ${verb} while you carry the Crucible.`;
}

/** Which two of the four tiles under a spot lie on each side of it. */
const HALVES: Record<Direction, readonly number[]> = {
  up: [0, 1],
  down: [2, 3],
  left: [0, 2],
  right: [1, 3],
};

function tilesAt(terrain: Terrain, spot: Point, side: Direction | undefined): (Tile | undefined)[] {
  return tilesUnder(terrain, spot)
    .filter((_, corner) => !side || HALVES[side].includes(corner))
    .map((index) => terrain.tiles[index]);
}

/** A wall face shares the state of the floor that it touches, and of no other. */
export function isSlimed(terrain: Terrain, spot: Point, side: Direction | undefined): boolean {
  return tilesAt(terrain, spot, side).includes(TILE.infected);
}

export function wallsBeside(terrain: Terrain, spot: Point): Direction[] {
  return DIRECTIONS.filter((side) =>
    tilesAt(terrain, ahead(spot, side), side).every((tile) => tile === TILE.wall),
  );
}

/** The clean face that a wall gadget would take: across from its neighbours, if there is a choice. */
export function faceFor({ chart, gadgets }: BuildContext, spot: Point): Direction | undefined {
  const clean = wallsBeside(chart, spot).filter((side) => !isSlimed(chart, spot, side));
  const isCrowded = (side: Direction): boolean =>
    gadgets.some((gadget) => gadget.side === side && distance(gadget, spot) < 2);
  return clean.find((side) => !isCrowded(side)) ?? clean[0];
}
