import { distance, type Point } from '../../../kit/geometry.ts';
import type { NestKind } from '../aliens/kinds.ts';
import { nearestSpot } from '../maze/rails.ts';
import type { Terrain } from '../maze/terrain.ts';
import type { State } from '../state.ts';
import { BUILDING } from '../tuning.ts';
import type { Levels } from '../upgrades/table.ts';
import type { SeenGadget } from '../view.ts';
import { type GadgetKind, isBuilding, typeOf } from './kinds.ts';

/**
 * All that an order is judged on. A `View` is one as it stands, so the cursor and the server
 * agree. It has the chart in place of the terrain, so no verdict can tell of the unexplored.
 */
export interface Site {
  chart: Readonly<Terrain>;
  me: Point & { carrying: boolean };
  industry: number;
  upgrades: Levels;
  gadgets: readonly SeenGadget[];
  nests: readonly (Point & { kind: NestKind; health: number })[];
}

export function siteOf({ floor, janitor, industry, upgrades }: State): Site {
  const { chart, gadgets, nests } = floor;
  return { chart, me: janitor, industry, upgrades, gadgets, nests };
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
export function fixtureAt({ gadgets }: Site, spot: Point): SeenGadget | undefined {
  return gadgets.find((gadget) => !isMobile(gadget) && isAt(gadget, spot));
}

/** A fixed building comes before a Movable Turret that is passing it. */
export function buildingAt({ gadgets }: Site, spot: Point): SeenGadget | undefined {
  const here = gadgets.filter((gadget) => isBuilding(gadget) && isAt(gadget, spot));
  return here.find((gadget) => !isMobile(gadget)) ?? here[0];
}

export function isDamaged(gadget: SeenGadget): boolean {
  return gadget.health < BUILDING.health;
}

/** One repair mends all of these. */
export function damagedInRange({ gadgets, me }: Site): SeenGadget[] {
  return gadgets.filter((gadget) => isDamaged(gadget) && inCursorRange(me, gadget));
}

/** The Remote Bomb that using the active gadget would set off, instead of stopping time. */
export function waitingBomb<Bomb extends SeenGadget>(
  active: GadgetKind,
  gadgets: readonly Bomb[],
): Bomb | undefined {
  return active === 'remoteBomb' ? gadgets.find(({ kind }) => kind === active) : undefined;
}
