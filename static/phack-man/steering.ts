import { ticksIn } from '../../server/arena/protocol/arena-game.ts';
import type { Action } from '../../server/games/phack-man/rules/keys.ts';
import { DIRECTIONS, type Direction } from '../../server/games/phack-man/rules/maze/grid.ts';
import type { ActionSample } from '../portal/input/actions.ts';

/** A stick always leans a little to one side, which must not count as a turn. */
const FIRM_TILT = 0.4;
const FIRST_REPEAT_TICKS = ticksIn(0.25);
const REPEAT_TICKS = ticksIn(0.07);

/** Makes one direction out of all that are held: the newest wins. */
export class Steering {
  /** Oldest first. */
  #held: Direction[] = [];
  /** How long the newest has been down, unless it has yet to be pressed afresh. */
  #pressedTicks: number | undefined;

  /** Call once a tick. */
  read({ held, pressed, tilts }: ActionSample<Action>): void {
    const before = this.direction;
    const down = DIRECTIONS.filter((way) => held.has(way) && (tilts.get(way) ?? 1) >= FIRM_TILT);
    const kept = this.#held.filter((way) => down.includes(way) && !pressed.has(way));
    this.#held = [...kept, ...down.filter((way) => !kept.includes(way))];

    if (this.#held.length > kept.length) this.#pressedTicks = 0;
    else if (this.direction !== before) this.#pressedTicks = undefined;
    else if (this.#pressedTicks !== undefined) this.#pressedTicks += 1;
  }

  get direction(): Direction | undefined {
    return this.#held.at(-1);
  }

  /** As a cursor wants it: once on the press, and then repeating. */
  get nudge(): Direction | undefined {
    if (this.#pressedTicks === undefined) return undefined;
    const repeating = this.#pressedTicks - FIRST_REPEAT_TICKS;
    const due = this.#pressedTicks === 0 || (repeating >= 0 && repeating % REPEAT_TICKS === 0);
    return due ? this.direction : undefined;
  }

  /** The key that he was walking by must not carry off the cursor. */
  stopRepeating(): void {
    this.#pressedTicks = undefined;
  }
}
