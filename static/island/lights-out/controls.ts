import { angleTo, type Point } from '../../../server/games/kit/geometry.ts';
import type { Urgency } from '../../../server/games/kit/protocol/send-policy.ts';
import { changesNothing, type Input } from '../../../server/games/lights-out/input.ts';
import type { Beam } from '../../../server/games/lights-out/light.ts';
import type { Body } from '../../../server/games/lights-out/movement.ts';
import type { ActionSample } from '../kit/input/actions.ts';

export const BINDINGS = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  sprint: ['ShiftLeft', 'ShiftRight'],
  throw: ['Space', 'Mouse0'],
  light: ['KeyF', 'Mouse2'],
} as const;

export type Action = keyof typeof BINDINGS;

/** What the player's hands are doing. */
export interface Controls {
  /** Call once a tick. */
  sample(): ActionSample<Action>;
  /** Where in the arena the mouse is, once it has been used. */
  target(): Point | undefined;
}

/** A player faces the mouse, or the way they move until the mouse is used. */
export function readInput(controls: Controls, me: Beam): Input {
  const { held, pressed } = controls.sample();
  const target = controls.target();
  const moveX = Number(held.has('right')) - Number(held.has('left'));
  const moveY = Number(held.has('down')) - Number(held.has('up'));
  const heading = moveX === 0 && moveY === 0 ? me.aim : Math.atan2(moveY, moveX);
  return {
    moveX,
    moveY,
    sprint: held.has('sprint'),
    aim: target ? angleTo(me, target) : heading,
    throw: held.has('throw'),
    toggleLight: pressed.has('light'),
  };
}

/** `me` is the player as predicted before `input`. */
export function urgencyOf(input: Input, previous: Input | undefined, me: Beam & Body): Urgency {
  if (changesNothing(input, me, me.aim)) return 'resting';
  const turned = input.moveX !== previous?.moveX || input.moveY !== previous.moveY;
  const pressed = input.toggleLight || (input.throw && !previous?.throw);
  return turned || pressed ? 'urgent' : 'steady';
}
