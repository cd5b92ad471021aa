import { ticksIn } from '../../../../server/arena/protocol/arena-game.ts';
import { distance, pointAt } from '../../../../server/games/kit/geometry.ts';
import { isSpot, TILE, tilesUnder } from '../../../../server/games/phack-man/rules/maze/grid.ts';
import { inCursorRange, isAt } from '../../../../server/games/phack-man/rules/systems/placement.ts';
import { planOf } from '../../../../server/games/phack-man/rules/tables/floors.ts';
import { GADGETS } from '../../../../server/games/phack-man/rules/tables/gadgets.ts';
import { INFECTION } from '../../../../server/games/phack-man/rules/tables/tuning.ts';
import { planDefence, wishList } from './defence.ts';
import { isAllowed } from './ordnance.ts';

/** After this long on a floor he makes do with the industry that he has. */
const PATIENCE_TICKS = ticksIn(170);
/** After this long he lifts, whatever is left undone. */
const LAST_CALL_TICKS = ticksIn(330);
const LOW_BATTERY = 25;

/** What he means to do on one floor: gather, fortify the route, lift, carry. */
export class Errands {
  ticks = 0;
  /** Placings still to make. There is no plan until he has finished gathering. */
  plan = undefined;

  constructor(style, floor) {
    this.style = style;
    this.floor = floor;
  }

  /** Places worth walking to, each with how many tiles of detour it is worth. */
  goals(view, ways) {
    if (view.me.carrying) return [view.gate];
    if (!this.plan && this.#hasGathered(view)) {
      const budget = view.industry - securingPrice(view) - this.style.reserve;
      this.plan = planDefence(view, this.style, budget);
    }
    if (!this.plan || view.boss) return this.#gathering(view, ways);
    const chores = this.#chores(view);
    return chores.length > 0 ? [...chores, ...this.#snacks(view)] : [view.crucible];
  }

  /** The planned gadget that he can place from where he stands. */
  placing(view) {
    return this.plan?.find(
      (placing) =>
        inCursorRange(view.me, placing.at) &&
        (placing.gadget === 'inhibitor' || isPowered(view, placing.at)) &&
        isAllowed(view, placing),
    );
  }

  done(placing) {
    this.plan = this.plan?.filter((other) => other !== placing);
  }

  isReadyToLift(view) {
    return this.plan !== undefined && !view.boss && this.#chores(view).length === 0;
  }

  #hasGathered(view) {
    const { gate, boss, cells, industry } = view;
    if (!gate || boss || cells < planOf(this.floor).cellsNeeded) return false;
    const defence = wishList(view, this.style).reduce((sum, kind) => sum + GADGETS[kind].price, 0);
    const wanted = defence + securingPrice(view) + this.style.reserve;
    return industry >= wanted || this.ticks > PATIENCE_TICKS;
  }

  #gathering(view, ways) {
    const { me, nodes, cells, gateBearing } = view;
    const isLate = this.ticks > PATIENCE_TICKS;
    const needsPower =
      me.battery < LOW_BATTERY || (isLate && cells < planOf(this.floor).cellsNeeded);
    const worths = { industry: isLate ? -20 : 0, science: 8, power: needsPower ? 30 : -30 };
    const hint = gateBearing === undefined ? undefined : pointAt(me, gateBearing, 30);
    const towardsGate = (spot) => (hint ? distance(me, hint) - distance(spot, hint) : 0);
    return [
      ...nodes.map(({ x, y, kind }) => ({ x, y, worth: worths[kind] })),
      ...ways.frontier().map((spot) => ({ ...spot, worth: towardsGate(spot) - 4 })),
    ];
  }

  /** He works from the gate's end of the route, and so finishes beside the Crucible. */
  #chores(view) {
    if (this.ticks > LAST_CALL_TICKS) return [];
    this.plan = this.plan.filter(
      ({ gadget, at }) =>
        GADGETS[gadget].price <= view.industry && !view.gadgets.some((other) => isAt(other, at)),
    );
    const bare = view.industry > 0 ? view.route.filter((spot) => !isPowered(view, spot)) : [];
    const charted = bare.filter((spot) => isSpot(view.chart, spot));
    return [...charted, ...this.plan.map(({ at }) => at)].map(({ x, y }) => ({
      x,
      y,
      worth: distance({ x, y }, view.crucible) / 2,
    }));
  }

  #snacks({ nodes, me }) {
    const wanted = me.battery < LOW_BATTERY ? ['science', 'power'] : ['science'];
    return nodes
      .filter(({ kind }) => wanted.includes(kind))
      .map(({ x, y }) => ({ x, y, worth: 10 }));
  }
}

function isPowered({ chart }, spot) {
  return tilesUnder(chart, spot).every((tile) => chart.tiles[tile] === TILE.powered);
}

function securingPrice(view) {
  const bare = view.route.filter((spot) => !isPowered(view, spot));
  return Math.ceil(bare.length / INFECTION.securedTilesPerIndustry);
}
