import { TICKS_PER_SECOND } from '../../server/arena/protocol/arena-game.ts';
import type { Urgency } from '../../server/arena/protocol/send-policy.ts';
import {
  angleTo,
  clamp,
  type Point,
  radians,
  turnBetween,
} from '../../server/games/kit/geometry.ts';
import type { Action } from '../../server/games/lights-out/rules/keys.ts';
import type { Beam } from '../../server/games/lights-out/rules/light.ts';
import {
  type Body,
  changesNothing,
  type Input,
} from '../../server/games/lights-out/rules/movement.ts';
import { type ActionSample, axis } from '../portal/input/actions.ts';

/** The player's devices, as `devices.ts` reads them. */
export interface Controls {
  /** Call once a tick. */
  sample(): ActionSample<Action>;
  /** Where in the arena the mouse is, while it is what aims. */
  target(): Point | undefined;
}

/** One tick's input for the server. */
export function readInput(controls: Controls, aim: Aim, me: Beam): Input {
  const sample = controls.sample();
  const { held, pressed } = sample;
  const target = controls.target();
  const moveX = axis(sample, 'left', 'right');
  const moveY = axis(sample, 'up', 'down');
  const walking = moveX === 0 && moveY === 0 ? undefined : Math.atan2(moveY, moveX);
  return {
    moveX,
    moveY,
    sprint: held.has('sprint'),
    aim: target ? angleTo(me, target) : aim.next(sample, me.aim, walking),
    throw: held.has('throw'),
    toggleLight: pressed.has('light'),
  };
}

/** How soon `input` must be sent. `me` is the player as predicted before it. */
export function urgencyOf(input: Input, previous: Input | undefined, me: Beam & Body): Urgency {
  if (changesNothing(input, me, me.aim)) return 'resting';
  // Rounded, because a stick trembles on every tick.
  const turned = (['moveX', 'moveY'] as const).some(
    (way) => !previous || Math.round(input[way]) !== Math.round(previous[way]),
  );
  const pressed = input.toggleLight || (input.throw && !previous?.throw);
  return turned || pressed ? 'urgent' : 'steady';
}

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
