import type { Urgency } from '../../server/arena/protocol/send-policy.ts';
import { angleTo, type Point } from '../../server/games/kit/geometry.ts';
import type { Action } from '../../server/games/lights-out/rules/keys.ts';
import type { Beam } from '../../server/games/lights-out/rules/light.ts';
import {
  type Body,
  changesNothing,
  type Input,
} from '../../server/games/lights-out/rules/movement.ts';
import { type ActionSample, axis } from '../portal/input/actions.ts';
import type { Aim } from './aim.ts';

/** What the player's hands are doing. */
export interface Controls {
  /** Call once a tick. */
  sample(): ActionSample<Action>;
  /** Where in the arena the mouse is, while it is what aims. */
  target(): Point | undefined;
}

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

/** `me` is the player as predicted before `input`. */
export function urgencyOf(input: Input, previous: Input | undefined, me: Beam & Body): Urgency {
  if (changesNothing(input, me, me.aim)) return 'resting';
  // Rounded, because a stick trembles on every tick.
  const turned = (['moveX', 'moveY'] as const).some(
    (way) => !previous || Math.round(input[way]) !== Math.round(previous[way]),
  );
  const pressed = input.toggleLight || (input.throw && !previous?.throw);
  return turned || pressed ? 'urgent' : 'steady';
}
