import { type DeviceState, readStick } from './actions.ts';

/** In the order of the standard mapping, by their Xbox names. */
const BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'Back',
  'Start',
  'LeftStickIn',
  'RightStickIn',
  'Up',
  'Down',
  'Left',
  'Right',
];
const DEAD_ZONE = 0.2;
/** Aiming has a wider one, or the stick would turn the player as it springs back. */
const RIGHT_DEAD_ZONE = 0.35;

export function connectedGamepads(): Gamepad[] {
  // Before version 125, Firefox has no such function over plain HTTP.
  return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
}

/** Every pad at once, as `PadA`, `PadRT`, `PadUp`, `LeftStickUp`, `RightStickLeft` and so on. */
export function readGamepads(pads: readonly Gamepad[]): DeviceState {
  return new Map(pads.flatMap((pad) => [...readButtons(pad), ...readSticks(pad)]));
}

function readButtons({ buttons }: Gamepad): DeviceState {
  const down = BUTTONS.filter((_, index) => buttons[index]?.pressed);
  return new Map(down.map((name) => [`Pad${name}`, true]));
}

function readSticks({ axes, mapping }: Gamepad): DeviceState {
  const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = axes;
  const left = readStick('LeftStick', leftX, leftY, DEAD_ZONE);
  // On an unknown pad the later axes may be triggers, which rest at full tilt.
  if (mapping !== 'standard') return left;
  return new Map([...left, ...readStick('RightStick', rightX, rightY, RIGHT_DEAD_ZONE)]);
}

/** Nothing reaches the game from a menu, nor does the button that closed it until pressed anew. */
export function createMenuGuard(): (state: DeviceState, inMenu: boolean) => DeviceState {
  let ignored = new Set<string>();
  return (state, inMenu) => {
    const buttons = [...state.keys()].filter((control) => state.get(control) === true);
    ignored = new Set(buttons.filter((control) => inMenu || ignored.has(control)));
    return new Map(inMenu ? [] : [...state].filter(([control]) => !ignored.has(control)));
  };
}
