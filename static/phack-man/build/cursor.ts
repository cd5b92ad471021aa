import { distance, type Point } from '../../../server/games/kit/geometry.ts';
import { type Direction, nearestSpot } from '../../../server/games/phack-man/rules/maze/grid.ts';
import type { Order, Placement } from '../../../server/games/phack-man/rules/model/input.ts';
import type { View } from '../../../server/games/phack-man/rules/model/view.ts';
import { checkOrder, orderAt } from '../../../server/games/phack-man/rules/systems/placement.ts';
import { typeOf } from '../../../server/games/phack-man/rules/tables/gadgets.ts';
import type { Sample } from '../devices.ts';
import { type Plan, planFor } from './plan.ts';
import { directionTo, likeliestAim, nearest, spotBeyond, spotsInRange } from './spots.ts';

/** A tap this near the cursor's middle is on the cursor. */
const CURSOR_RADIUS_TILES = 1;

/** The cursor of one time-stop. It asks for nothing that the server would refuse. */
export class BuildCursor {
  #at: Point;
  /** Set while the player is choosing a direction. */
  #aim: Direction | undefined;

  /** It starts on the nearest spot where confirming would work. */
  constructor(view: View) {
    const works = (at: Point): boolean =>
      !checkOrder(view, orderAt(view, this.#placing(view, at))).refusal;
    this.#at = nearest(spotsInRange(view).filter(works), view.me) ?? nearestSpot(view.me);
  }

  plan(view: View): Plan {
    return planFor(view, this.#placing(view, this.#at), this.#aim !== undefined);
  }

  /** Call once a tick. */
  act(
    view: View,
    { pressed, tap }: Sample,
    nudge: Direction | undefined,
  ): Order | 'refused' | undefined {
    if (!typeOf(view.activeGadget).aimed) this.#aim = undefined;
    if (nudge && this.#aim) this.#aim = nudge;
    else if (nudge) this.#at = spotBeyond(spotsInRange(view), this.#at, nudge);

    if (pressed.has('use') || (tap && this.#tapConfirms(view, tap))) return this.#confirm(view);
    if (pressed.has('gadgets') && this.plan(view).refund !== undefined)
      return { kind: 'sell', at: this.#at };
    if (!pressed.has('shoot')) return undefined;
    if (!this.#aim) return { kind: 'resume' };
    this.#aim = undefined;
    return undefined;
  }

  /** A first tap chooses a spot or a direction, and a second confirms it. */
  #tapConfirms(view: View, tap: Point): boolean {
    if (distance(tap, this.#at) < CURSOR_RADIUS_TILES) return true;
    if (this.#aim) {
      const before = this.#aim;
      this.#aim = directionTo(this.#at, tap);
      return this.#aim === before;
    }
    this.#at = nearest(spotsInRange(view), tap) ?? this.#at;
    return false;
  }

  #confirm(view: View): Order | 'refused' | undefined {
    const { step, order, facing, refusal } = this.plan(view);
    if (refusal) return 'refused';
    this.#aim = step === 'place' && typeOf(view.activeGadget).aimed ? facing : undefined;
    return this.#aim ? undefined : order;
  }

  #placing(view: View, at: Point): Placement {
    const facing = this.#aim ?? likeliestAim(view, at) ?? view.me.facing;
    return { gadget: view.activeGadget, at, facing };
  }
}
