import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { hurt } from '../aliens/damage.ts';
import { announce, announceLine } from '../events.ts';
import { DIRECTIONS, type Direction, railAhead } from '../maze/rails.ts';
import type { Gadget, State } from '../state.ts';
import { GADGET } from '../tuning.ts';
import { statsOf } from '../upgrades/stats.ts';
import type { SeenGadget } from '../view.ts';
import { type GadgetKind, type Stats, typeOf } from './kinds.ts';
import { AREAS, type Area, touches } from './reach.ts';
import { everythingIn, type Target, targetIn } from './targets.ts';

/** A gadget at work, with its upgrades and its reach worked out. */
interface Action {
  state: State;
  gadget: Gadget;
  stats: Required<Stats>;
  area: Area;
}

/** What each does when it is ready. Those with nothing wait to be set off, or are asked after by aliens. */
const EFFECTS: Record<GadgetKind, ((action: Action) => void) | undefined> = {
  fixedTurret: shoot,
  omniTurret: shoot,
  movableTurret: shoot,
  laser: burn,
  spreadBomb: explode,
  spreadMine: lurk,
  electricField: shock,
  remoteBomb: undefined,
  snailDevice: undefined,
  inhibitor: undefined,
};

export function runGadgets(state: State): void {
  for (const gadget of state.floor.gadgets) {
    const effect = EFFECTS[gadget.kind];
    if (!effect || state.tick < gadget.readyAt) continue;
    gadget.readyAt = state.tick + GADGET.watchTicks;
    effect(actionOf(state, gadget));
  }
}

export function detonate(state: State, gadget: Gadget): void {
  explode(actionOf(state, gadget));
}

export function remove(
  state: State,
  gadget: SeenGadget,
  how: 'blast' | 'sold' | 'gadgetLost',
): void {
  state.floor.gadgets = state.floor.gadgets.filter((other) => other !== gadget);
  announce(state, { kind: how, x: gadget.x, y: gadget.y });
}

function actionOf(state: State, gadget: Gadget): Action {
  const stats = statsOf(gadget.kind, state.upgrades);
  const area = AREAS[typeOf(gadget.kind).shape](state.floor.terrain, gadget, stats.reachTiles);
  return { state, gadget, stats, area };
}

function shoot(action: Action): void {
  const { state, gadget, stats, area } = action;
  const target = targetIn(state, area);
  if (!target) return;
  gadget.readyAt = state.tick + ticksIn(stats.delaySeconds);
  announceLine(state, 'zap', gadget, target);
  harm(action, [target]);
}

/** It holds its charge until there is something to spend it on. */
function burn(action: Action): void {
  const { state, gadget, stats, area } = action;
  const targets = everythingIn(state, area);
  if (targets.length === 0) return;
  gadget.readyAt = state.tick + ticksIn(stats.delaySeconds);
  showArm(action, 'beam', gadget.facing);
  harm(action, targets);
}

function explode(action: Action): void {
  remove(action.state, action.gadget, 'blast');
  for (const way of DIRECTIONS) showArm(action, 'flame', way);
  harm(action, everythingIn(action.state, action.area));
}

function lurk(action: Action): void {
  if (action.state.floor.aliens.some((alien) => touches(alien, action.gadget))) explode(action);
}

/** Its damage comes in small shocks, so that nothing can dash across between two of them. */
function shock(action: Action): void {
  const { state, gadget, stats, area } = action;
  const targets = everythingIn(state, area);
  if (targets.length === 0) return;
  gadget.expiresAt ??= state.tick + ticksIn(stats.lifeSeconds);
  gadget.readyAt = state.tick + GADGET.shockTicks;
  for (const target of targets) announceLine(state, 'pulse', gadget, target);
  harm(action, targets, (stats.damage * GADGET.shockTicks) / ticksIn(stats.delaySeconds));
}

function harm({ state, gadget, stats }: Action, targets: Target[], damage = stats.damage): void {
  const { damageType = 'kinetic' } = typeOf(gadget.kind);
  for (const target of targets) hurt(state, target, damage, damageType);
}

function showArm({ state, gadget, stats }: Action, kind: 'beam' | 'flame', way: Direction): void {
  const end = railAhead(state.floor.terrain, gadget, way, stats.reachTiles).at(-1);
  if (end) announceLine(state, kind, gadget, end);
}
