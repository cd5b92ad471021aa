import { ticksIn } from '../../../../server/arena/protocol/arena-game.ts';
import { distance, pointAt } from '../../../../server/games/kit/geometry.ts';
import { isSpot, TILE, tilesUnder } from '../../../../server/games/phack-man/rules/maze/grid.ts';
import {
  fixedGadgetAt,
  inCursorRange,
  isMobile,
} from '../../../../server/games/phack-man/rules/systems/placement.ts';
import { planOf } from '../../../../server/games/phack-man/rules/tables/floors.ts';
import { GADGETS, typeOf } from '../../../../server/games/phack-man/rules/tables/gadgets.ts';
import { hasPerk } from '../../../../server/games/phack-man/rules/tables/perks.ts';
import { INFECTION } from '../../../../server/games/phack-man/rules/tables/tuning.ts';
import { planDefence, wishList } from './defence.ts';
import { isAllowed } from './ordnance.ts';
import { hasMustered, isForeman, isSummoned, spreadOut } from './teamwork.ts';

/** After this long he makes do with the industry that he has. Later floors ask for more care. */
const PATIENCE_SECONDS = { first: 50, perFloor: 60, most: 170 };
/** This long after planning his defence he lifts, whatever is left undone. */
const LAST_CALL_TICKS = ticksIn(90);
/** This long after that, he stops looking for a safe way back to the Crucible. */
const RECKLESS_TICKS = ticksIn(45);
/** How long he waits at the Crucible for a mate who lags. */
const MUSTER_TICKS = ticksIn(15);
const LOW_BATTERY = 25;
const ESCORT_BATTERY = 50;

/**
 * What he means to do on one floor: gather, fortify the route, lift, carry. A goal is some places,
 * and how many tiles of detour each is worth.
 */
export class Errands {
  ticks = 0;
  /** Placings still to make. There is no plan until he has finished gathering. */
  plan = undefined;
  #lastCall = Infinity;
  #lastChore = 0;
  /** Where there is still something to secure or to place. */
  #chores = [];

  constructor(style, floor) {
    this.style = style;
    this.floor = floor;
  }

  /** Takes in what has been done since the last glance. Answers with a place to summon the crew to. */
  review(view) {
    if (view.crucible.lifted === 1) return undefined;
    const isForemanReady = !this.plan && isForeman(view) && this.#hasGathered(view);
    if (isForemanReady || (!this.plan && isSummoned(view))) {
      const budget = Math.max(
        view.industry - securingPrice(view) - this.style.reserve,
        view.industry / 2,
      );
      this.plan = isForemanReady ? planDefence(view, this.style, budget) : [];
      this.#lastCall = this.ticks + LAST_CALL_TICKS;
    }
    if (this.plan) this.#listChores(view);
    return isForemanReady && view.mates.length > 0 ? view.crucible : undefined;
  }

  #listChores(view) {
    this.plan = this.plan.filter(
      ({ gadget, at }) => GADGETS[gadget].price <= view.industry && !fixedGadgetAt(view, at),
    );
    const bare = view.industry > 0 ? view.route.filter((spot) => isBare(view, spot)) : [];
    const sites = this.plan.filter((placing) => !isEscort(placing)).map(({ at }) => at);
    this.#chores = this.ticks > this.#lastCall ? [] : [...bare, ...sites];
    if (this.#chores.length > 0) this.#lastChore = this.ticks;
  }

  goals(view, ways) {
    if (!this.plan || view.boss) return spreadOut(view, this.#gathering(view, ways));
    const power = this.#wantsCharge(view) ? view.nodes.filter(({ kind }) => kind === 'power') : [];
    const science = view.nodes.filter(({ kind }) => kind === 'science');
    const recharging = { places: power, worth: () => 25 };
    if (this.#chores.length === 0) return [recharging, { places: [view.crucible], worth: () => 0 }];
    return [
      // He works from the gate's end of the route, and so finishes beside the Crucible.
      { places: this.#chores, worth: (spot) => distance(spot, view.crucible) / 2 },
      { places: science, worth: () => 10 },
      recharging,
    ];
  }

  /** The planned gadget that he can place from where he stands. */
  placing(view) {
    return this.plan?.find(
      (placing) =>
        inCursorRange(view.me, placing.at) &&
        (!isEscort(placing) || this.mayLift(view)) &&
        (typeOf(placing.gadget).immune || isPowered(view, placing.at)) &&
        isAllowed(view, placing),
    );
  }

  done(placing) {
    this.plan = this.plan?.filter((other) => other !== placing);
  }

  isPrepared(view) {
    return this.plan !== undefined && !view.boss && this.#chores.length === 0;
  }

  get isReckless() {
    return this.ticks > this.#lastCall + RECKLESS_TICKS;
  }

  mayLift(view) {
    const hasWaited = this.ticks > this.#lastChore + MUSTER_TICKS;
    return this.isPrepared(view) && isForeman(view) && (hasMustered(view) || hasWaited);
  }

  /** An escort will need his guns for the whole carry, and the carrier will not. */
  #wantsCharge(view) {
    const { battery } = view.me;
    return isForeman(view)
      ? battery < LOW_BATTERY && !this.isPrepared(view)
      : battery < ESCORT_BATTERY;
  }

  get #isLate() {
    const { first, perFloor, most } = PATIENCE_SECONDS;
    return this.ticks > ticksIn(Math.min(first + perFloor * (this.floor - 1), most));
  }

  #hasGathered(view) {
    const { gate, boss, cells, industry } = view;
    if (!gate || boss || cells < planOf(this.floor).cellsNeeded) return false;
    const defence = wishList(view, this.style).reduce((sum, kind) => sum + GADGETS[kind].price, 0);
    return this.#isLate || industry >= defence + securingPrice(view) + this.style.reserve;
  }

  #gathering(view, ways) {
    const { me, nodes, cells, gate, gateBearing } = view;
    const needsPower = me.battery < LOW_BATTERY || cells < planOf(this.floor).cellsNeeded;
    const worths = {
      industry: this.#isLate ? -20 : 0,
      science: 8,
      power: needsPower ? 30 : -30,
    };
    const hint = gateBearing === undefined ? undefined : pointAt(me, gateBearing, 30);
    const towardsGate = (spot) => (hint ? distance(me, hint) - distance(spot, hint) : 0);
    const curiosity = needsPower ? 10 : gate ? -4 : 4;
    return [
      { places: nodes, worth: ({ kind }) => worths[kind] },
      { places: nestsWorthShooting(view), worth: () => 12 },
      { places: ways.frontier(), worth: (spot) => towardsGate(spot) + curiosity },
    ];
  }
}

function nestsWorthShooting(view) {
  const pays = hasPerk(view, 'bounty') || hasPerk(view, 'weedkiller');
  if (!pays || view.me.battery < 2 * LOW_BATTERY) return [];
  return view.nests.filter(({ kind, health }) => kind === 'spawner' && health > 0);
}

/** A Movable Turret's battery is short, so it is the last thing placed. */
function isEscort({ gadget }) {
  return isMobile({ kind: gadget });
}

function isPowered({ chart }, spot) {
  return tilesUnder(chart, spot).every((tile) => chart.tiles[tile] === TILE.powered);
}

function isBare(view, spot) {
  return isSpot(view.chart, spot) && !isPowered(view, spot);
}

function securingPrice(view) {
  const bare = view.route.filter((spot) => !isPowered(view, spot));
  return Math.ceil(bare.length / INFECTION.securedTilesPerIndustry);
}
