import { useDevice } from '../input/device.ts';
import { connectedGamepads, readGamepads } from '../input/gamepad.ts';
import { openMenu, toggleMenu } from '../input/menu.ts';
import type { Reading } from '../input/reading.ts';
import type { Direction } from './nearest.ts';
import { moveFocus, pressFocused } from './pad-focus.ts';

const DIRECTIONS: readonly Direction[] = ['Up', 'Down', 'Left', 'Right'];
/** More than a diagonal's share, so that a stick means one direction at a time. */
const FIRM_TILT = 0.72;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;
/** A player who is still hammering A must not dismiss a panel that they did not ask for. */
const DEAF_MS = 700;

/** Lets a gamepad work any page: the D-pad or left stick moves, A presses, B and Start go back. */
export function enablePadMenus(): void {
  let previous: Reading | undefined;
  let held: Direction | undefined;
  let repeatAtMs = 0;
  let menu: HTMLElement | null = null;
  let deafUntilMs = 0;
  let frame = 0;

  const poll = (nowMs: number): void => {
    const pads = connectedGamepads();
    if (pads.length > 0) frame = requestAnimationFrame(poll);
    const reading = readGamepads(pads);
    // The press that brought the player to this page may still be down.
    const before = previous ?? reading;
    const pressed = (control: string): boolean => reading.has(control) && !before.has(control);
    previous = reading;
    if ([...reading.keys()].some(pressed)) useDevice('gamepad');

    if (!menu && openMenu()?.matches(':not([data-cancels])')) deafUntilMs = nowMs + DEAF_MS;
    menu = openMenu();

    const direction = directionOf(reading);
    if (direction && (direction !== held || nowMs >= repeatAtMs)) {
      repeatAtMs = nowMs + (direction === held ? REPEAT_MS : FIRST_REPEAT_MS);
      moveFocus(direction);
    }
    held = direction;

    // A game's panel may add the buttons that do the same in play.
    const { padPresses = '', padCloses = '' } = menu?.dataset ?? {};
    if (['PadA', padPresses].some(pressed) && nowMs >= deafUntilMs) pressFocused();
    if (pressed('PadStart') || (menu && ['PadB', padCloses].some(pressed))) {
      if (menu instanceof HTMLDialogElement) menu.close();
      else toggleMenu();
    }
  };

  const start = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', () => {
    useDevice('gamepad');
    previous = undefined;
    start();
  });
  start();
}

function directionOf(reading: Reading): Direction | undefined {
  return DIRECTIONS.find(
    (way) => reading.has(`Pad${way}`) || Number(reading.get(`LeftStick${way}`)) > FIRM_TILT,
  );
}
