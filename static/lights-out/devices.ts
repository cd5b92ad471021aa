import type { Point } from '../../server/games/kit/geometry.ts';
import { type Action, lightsOutKeys } from '../../server/games/lights-out/rules/keys.ts';
import { deviceInUse } from '../portal/input/page-state.ts';
import { type ControlScheme, listenToPlayer } from '../portal/input/player-input.ts';
import { AIM_ACTIONS } from './aim.ts';
import type { Controls } from './controls.ts';

const SCHEME: ControlScheme<Action> = {
  keys: lightsOutKeys,
  padAndTouch: {
    up: ['LeftStickUp', 'PadUp', 'TouchMoveUp'],
    left: ['LeftStickLeft', 'PadLeft', 'TouchMoveLeft'],
    down: ['LeftStickDown', 'PadDown', 'TouchMoveDown'],
    right: ['LeftStickRight', 'PadRight', 'TouchMoveRight'],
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
      // A mouse that lies on the desk gives up the aim until it moves again.
      const aimsOtherwise = AIM_ACTIONS.some((action) => taken.held.has(action));
      if (aimsOtherwise || deviceInUse() !== 'keyboard') mouse.at = undefined;
      return taken;
    },
    target: () => mouse.at && toArena(mouse.at.clientX, mouse.at.clientY),
  };
}
