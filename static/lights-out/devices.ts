import type { Point } from '../../server/games/kit/geometry.ts';
import { type Action, lightsOutKeys } from '../../server/games/lights-out/rules/keys.ts';
import { deviceInUse } from '../portal/input/page-state.ts';
import { type ControlScheme, listenToPlayer, MOVE_CONTROLS } from '../portal/input/player-input.ts';
import { AIM_ACTIONS, type Controls } from './input.ts';

const SCHEME: ControlScheme<Action> = {
  keys: lightsOutKeys,
  padAndTouch: {
    ...MOVE_CONTROLS,
    throw: ['PadRT', 'PadA', 'TouchThrow', 'TouchAimTap'],
    light: ['PadRB', 'PadLB', 'PadX', 'TouchLight'],
    sprint: ['PadLT', 'PadLeftStickIn', 'TouchSprint', 'TouchMoveFar'],
    aimUp: ['RightStickUp', 'TouchAimUp'],
    aimLeft: ['RightStickLeft', 'TouchAimLeft'],
    aimDown: ['RightStickDown', 'TouchAimDown'],
    aimRight: ['RightStickRight', 'TouchAimRight'],
    // Start works on every page, through `portal/site/gamepad-navigation.ts`.
    menu: [],
  },
};

export function listenToDevices(
  root: HTMLElement,
  toArena: (clientX: number, clientY: number) => Point,
  signal: AbortSignal,
): Controls {
  const { sample, mouse } = listenToPlayer(root, SCHEME, signal);
  return {
    sample() {
      const taken = sample();
      // Once something else aims, the mouse is ignored until it moves again.
      const aimsOtherwise = AIM_ACTIONS.some((action) => taken.held.has(action));
      if (aimsOtherwise || deviceInUse() !== 'keyboard') mouse.at = undefined;
      return taken;
    },
    target: () => mouse.at && toArena(mouse.at.clientX, mouse.at.clientY),
  };
}
