import { TICKS_PER_SECOND } from '../../server/arena/protocol/arena-game.ts';
import { clamp, radians, turnBetween } from '../../server/games/kit/geometry.ts';
import type { Action } from '../../server/games/lights-out/rules/keys.ts';
import { type ActionSample, axis } from '../portal/input/actions.ts';

export const AIM_ACTIONS: readonly Action[] = ['aimUp', 'aimLeft', 'aimDown', 'aimRight'];

/** A tap turns by a few degrees, and an about-turn takes 0.4 s. */
const SWING_GAIN_PER_TICK = radians(0.6);
/** Long enough to move a thumb to the throw button, or to sidestep and throw. */
const KEEP_TICKS = 2 * TICKS_PER_SECOND;

/**
 * Aiming without a mouse. A stick points at once. Keys swing the aim ever faster towards their
 * direction, which reaches every angle and not just eight. Left alone, a player faces their walk.
 */
export class Aim {
  #swingTicks = 0;
  #keepTicks = 0;

  /** Call once a tick. */
  next(sample: ActionSample<Action>, current: number, walking: number | undefined): number {
    const x = axis(sample, 'aimLeft', 'aimRight');
    const y = axis(sample, 'aimUp', 'aimDown');
    if (x === 0 && y === 0) {
      this.#swingTicks = 0;
      this.#keepTicks -= 1;
      return this.#keepTicks >= 0 ? current : (walking ?? current);
    }

    this.#keepTicks = KEEP_TICKS;
    const wanted = Math.atan2(y, x);
    if (AIM_ACTIONS.some((action) => sample.tilts.has(action))) return wanted;
    this.#swingTicks += 1;
    const most = this.#swingTicks * SWING_GAIN_PER_TICK;
    const turn = turnBetween(current, wanted);
    if (Math.abs(turn) <= most) this.#swingTicks = 0;
    return current + clamp(turn, -most, most);
  }
}
