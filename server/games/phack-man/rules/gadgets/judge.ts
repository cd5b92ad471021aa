import type { Point } from '../../../kit/geometry.ts';
import type { Placing, SiteOrder } from '../input.ts';
import { exitsFrom, isSpot } from '../maze/rails.ts';
import { shortfall } from '../shortfall.ts';
import { BUILDING, GADGET } from '../tuning.ts';
import { statsOf } from '../upgrades/stats.ts';
import { GADGET_KINDS, GADGETS, type GadgetKind, isBuilding, typeOf } from './kinds.ts';
import { faceFor, isSlimed, wallsBeside } from './mounting.ts';
import {
  buildingAt,
  damagedInRange,
  fixtureAt,
  inCursorRange,
  isAt,
  isDamaged,
  type Site,
} from './site.ts';

export interface Verdict {
  /** In industry, and below 0 for a sale. */
  price: number;
  /** Without one, the order will be carried out. */
  refusal: string | undefined;
}

const TOO_FAR = 'That is too far from you.';
const SLIMED = 'That spot is infected. Walk over it to mop it.';

export function judgeOrder(site: Site, order: SiteOrder): Verdict {
  if (order.kind === 'place') return judgePlacing(site, order);
  return order.kind === 'repair' ? judgeRepair(site, order.at) : judgeSale(site, order.at);
}

/** What confirming means: a repair on a damaged building, and anywhere else the placing. */
export function orderAt(site: Site, placing: Placing): SiteOrder {
  const building = buildingAt(site, placing.at);
  if (building && isDamaged(building)) return { kind: 'repair', at: placing.at };
  return { kind: 'place', ...placing };
}

export function priceFor(kind: GadgetKind, { carrying }: Pick<Site['me'], 'carrying'>): number {
  return GADGETS[kind].price * (carrying && !isBuilding({ kind }) ? GADGET.carryPriceFactor : 1);
}

/** Why he cannot have this gadget in hand, wherever he stands and whatever he can afford. */
export function carryRefusal(
  kind: GadgetKind,
  { carrying }: Pick<Site['me'], 'carrying'>,
): string | undefined {
  return carrying && isBuilding({ kind }) ? handsFull('build') : undefined;
}

/** What the menu and the change buttons offer. */
export function gadgetsOffered(me: Pick<Site['me'], 'carrying'>): GadgetKind[] {
  return GADGET_KINDS.filter((kind) => !carryRefusal(kind, me));
}

/** What holds everywhere is said first, so that he does not hunt for a spot in vain. */
function judgePlacing(site: Site, placing: Placing): Verdict {
  const price = priceFor(placing.gadget, site.me);
  const refusal =
    carryRefusal(placing.gadget, site.me) ??
    limitRefusal(site, placing) ??
    shortfall(price, site.industry, 'industry') ??
    spotRefusal(site, placing.at) ??
    mountRefusal(site, placing) ??
    aimRefusal(site, placing);
  return { price, refusal };
}

function limitRefusal({ gadgets, upgrades }: Site, { gadget: kind }: Placing): string | undefined {
  const { limit } = statsOf(kind, upgrades);
  if (gadgets.filter((gadget) => gadget.kind === kind).length < limit) return undefined;
  return `You can have only ${limit} ${GADGETS[kind].name}${limit > 1 ? 's' : ''} out at once.`;
}

function spotRefusal(site: Site, at: Point): string | undefined {
  const { me, chart } = site;
  if (!inCursorRange(me, at)) return TOO_FAR;
  if (!isSpot(chart, at)) return 'Gadgets go in the middle of a corridor.';
  const taken = fixtureAt(site, at);
  return taken && `Your ${GADGETS[taken.kind].name} is already there.`;
}

function mountRefusal(site: Site, { gadget, at }: Placing): string | undefined {
  const { mount, immune } = typeOf(gadget);
  const onSpawner = site.nests.some((nest) => nest.kind === 'spawner' && isAt(nest, at));
  if (mount === 'spawner') return onSpawner ? undefined : 'It has to clamp onto a spawner.';
  if (mount === 'rail') return !immune && isSlimed(site.chart, at, undefined) ? SLIMED : undefined;
  if (wallsBeside(site.chart, at).length === 0) return 'It needs a wall to hang on.';
  return faceFor(site, at) ? undefined : SLIMED;
}

function aimRefusal({ chart }: Site, { gadget, at, facing }: Placing): string | undefined {
  if (!typeOf(gadget).aimed || exitsFrom(chart, at).includes(facing)) return undefined;
  return 'Aim it along the corridor.';
}

function judgeRepair(site: Site, at: Point): Verdict {
  const missing = damagedInRange(site).reduce(
    (sum, { health }) => sum + BUILDING.health - health,
    0,
  );
  const price = Math.ceil(missing / BUILDING.healthPerIndustry);
  const building = buildingAt(site, at);
  const refusal =
    buildingRefusal(site, at, 'repair') ??
    (building && isDamaged(building) ? undefined : 'That needs no repair.') ??
    shortfall(price, site.industry, 'industry');
  return { price, refusal };
}

function judgeSale(site: Site, at: Point): Verdict {
  const building = buildingAt(site, at);
  const price = building ? -Math.floor(GADGETS[building.kind].price * BUILDING.saleShare) : 0;
  return { price, refusal: buildingRefusal(site, at, 'sell') };
}

function buildingRefusal(site: Site, at: Point, verb: string): string | undefined {
  if (site.me.carrying) return handsFull(verb);
  if (!inCursorRange(site.me, at)) return TOO_FAR;
  return buildingAt(site, at) ? undefined : `There is no building there to ${verb}.`;
}

function handsFull(verb: string): string {
  return `You cannot ${verb} while you carry the Crucible.`;
}
