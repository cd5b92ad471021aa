import type { Seat } from '../../kit/arena-game.ts';
import type { Point } from '../../kit/geometry.ts';
import { isInABeam, type Sight, sightOf } from '../fog.ts';
import type { State } from '../state.ts';
import { seatBit } from './format.ts';

/** Every player's sight at one moment. It asks the fog itself, so a replay cannot disagree. */
export class Audience {
  readonly #sights = new Map<Seat, Sight>();

  constructor(state: State) {
    // Casting beams is most of a frame's cost, and each seat asks about the same thing in turn.
    let last: Point | undefined;
    let isLit = false;
    const inABeam: typeof isInABeam = (_, thing, radiusPx) => {
      if (thing !== last) isLit = isInABeam(state, thing, radiusPx);
      last = thing;
      return isLit;
    };
    for (const { seat } of state.players) this.#sights.set(seat, sightOf(state, seat, inABeam));
  }

  sightOf(seat: Seat): Sight | undefined {
    return this.#sights.get(seat);
  }

  shownTo(shows: (sight: Sight) => boolean): number {
    let bits = 0;
    this.#sights.forEach((sight, seat) => {
      if (shows(sight)) bits |= seatBit(seat);
    });
    return bits;
  }
}
