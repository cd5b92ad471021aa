import type { Seat } from '../../../../arena/protocol/arena-game.ts';
import { lightingOf, Sight } from '../sight.ts';
import type { State } from '../state.ts';
import { seatBit } from './format.ts';

/** Every player's sight at one moment. It is the fog's own, so a replay cannot disagree. */
export class Audience {
  readonly #seats: { seat: Seat; sight: Sight }[];

  constructor(state: State) {
    const lighting = lightingOf(state);
    this.#seats = state.players.map(({ seat }) => ({
      seat,
      sight: new Sight(state, seat, lighting),
    }));
  }

  sightOf(seat: Seat): Sight | undefined {
    return this.#seats.find((one) => one.seat === seat)?.sight;
  }

  shownTo(shows: (sight: Sight) => boolean): number {
    let bits = 0;
    for (const { seat, sight } of this.#seats) if (shows(sight)) bits |= seatBit(seat);
    return bits;
  }
}
