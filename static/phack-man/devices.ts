import type { Point } from '../../server/games/kit/geometry.ts';
import { type Action, phackManKeys } from '../../server/games/phack-man/rules/keys.ts';
import { type ControlScheme, listenToPlayer, MOVE_CONTROLS } from '../portal/input/player-input.ts';
import type { Controls } from './input.ts';
import { toggleGadgetMenu } from './screens.ts';

const SCHEME: ControlScheme<Action> = {
  keys: phackManKeys,
  padAndTouch: {
    ...MOVE_CONTROLS,
    shoot: ['PadB', 'PadRT', 'TouchShoot'],
    use: ['PadY', 'TouchUse'],
    gadgets: ['PadX', 'TouchSell'],
    previous: ['PadLB', 'TouchPrevious'],
    next: ['PadRB', 'TouchNext'],
    secure: ['PadA', 'PadLT', 'TouchSecure'],
    ping: ['PadBack', 'PadRightStickIn', 'TouchPing'],
    // Start works on every page, through `portal/site/gamepad-navigation.ts`.
    menu: [],
  },
  keysInMenus: ['menu', 'gadgets'],
};

const NOT_FLOOR = 'a, button, [data-touch], [role="dialog"], dialog';

export function listenToDevices(
  root: HTMLElement,
  toArena: (clientX: number, clientY: number) => Point,
  signal: AbortSignal,
): Controls {
  const { sample } = listenToPlayer(root, SCHEME, signal);
  let tap: Point | undefined;

  const pointed = ({ target, button, clientX, clientY }: PointerEvent): void => {
    if (button === 0 && target instanceof Element && !target.closest(NOT_FLOOR))
      tap = toArena(clientX, clientY);
  };
  root.addEventListener('pointerdown', pointed, { signal });

  return {
    toggleGadgetMenu,
    sample() {
      const taken = { ...sample(), tap };
      tap = undefined;
      return taken;
    },
  };
}
