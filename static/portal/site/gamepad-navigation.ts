import type { DeviceState } from '../input/actions.ts';
import { connectedGamepads, readGamepads } from '../input/gamepad.ts';
import { activeMenu, setDevice, toggleMenu } from '../input/page-state.ts';

export type Direction = 'Up' | 'Down' | 'Left' | 'Right';

const DIRECTIONS: readonly Direction[] = ['Up', 'Down', 'Left', 'Right'];
/** More than a diagonal's share, so that a stick means one direction at a time. */
const FIRM_TILT = 0.72;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;
/** A player who is still hammering A must not dismiss a panel that they did not ask for. */
const IGNORE_PRESSES_MS = 700;

/** Lets a gamepad work any page: the D-pad or left stick moves, A presses, B and Start go back. */
export function enableGamepadNavigation(): void {
  let previous: DeviceState | undefined;
  let held: Direction | undefined;
  let repeatAtMs = 0;
  let menu: HTMLElement | null = null;
  let ignorePressesUntilMs = 0;
  let frame = 0;

  const poll = (nowMs: number): void => {
    const pads = connectedGamepads();
    if (pads.length > 0) frame = requestAnimationFrame(poll);
    const state = readGamepads(pads);
    // The press that brought the player to this page may still be down.
    const before = previous ?? state;
    const pressed = (control: string): boolean => state.has(control) && !before.has(control);
    previous = state;
    if ([...state.keys()].some(pressed)) setDevice('gamepad');

    if (!menu && activeMenu()?.matches(':not([data-cancels])'))
      ignorePressesUntilMs = nowMs + IGNORE_PRESSES_MS;
    menu = activeMenu();

    const direction = directionOf(state);
    if (direction && (direction !== held || nowMs >= repeatAtMs)) {
      repeatAtMs = nowMs + (direction === held ? REPEAT_MS : FIRST_REPEAT_MS);
      moveFocus(direction);
    }
    held = direction;

    // A panel may name one more button that presses, and one more that closes it.
    const { padPresses = '', padCloses = '' } = menu?.dataset ?? {};
    if (['PadA', padPresses].some(pressed) && nowMs >= ignorePressesUntilMs) pressFocused();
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
    setDevice('gamepad');
    previous = undefined;
    start();
  });
  start();
}

function directionOf(state: DeviceState): Direction | undefined {
  return DIRECTIONS.find(
    (way) => state.has(`Pad${way}`) || Number(state.get(`LeftStick${way}`)) > FIRM_TILT,
  );
}

const CONTROLS = 'a[href]:not(.skip-link), :is(button, input, select):enabled, summary';
/** The contents of a closed `details`, which browsers still give a size. */
const COLLAPSED = 'details:not([open]) > :not(summary), details:not([open]) > :not(summary) *';

/** An open menu's controls, or else the page's. During play, only links in the arena's messages. */
function reachableControls(): HTMLElement[] {
  const menu = activeMenu()?.offsetWidth ? activeMenu() : null;
  const arena = menu ? null : document.querySelector('[data-socket]');
  const found = (menu ?? arena ?? document).querySelectorAll<HTMLElement>(arena ? 'a' : CONTROLS);
  return [...found].filter((control) => control.offsetWidth > 1 && !control.matches(COLLAPSED));
}

/** The control with the focus. If there is none, the likeliest one takes it for next time. */
function focusedAmong(controls: HTMLElement[]): HTMLElement | undefined {
  const focused = controls.find((control) => control === document.activeElement);
  if (!focused) (controls.find((it) => it.matches('.button--primary')) ?? controls[0])?.focus();
  return focused;
}

export function moveFocus(direction: Direction): void {
  const controls = reachableControls();
  const from = focusedAmong(controls);
  if (!from) return;
  const isSlider = from instanceof HTMLInputElement && from.type === 'range';
  const isSideways = direction === 'Left' || direction === 'Right';
  if (isSideways && (isSlider || from instanceof HTMLSelectElement)) {
    adjust(from, direction === 'Left' ? -1 : 1);
  } else {
    const boxOf = (control: HTMLElement): DOMRect => control.getBoundingClientRect();
    const next = nearest(boxOf(from), direction, controls, boxOf);
    if (next) next.focus();
    else if (!isSideways) scrollPanel(direction === 'Up' ? -1 : 1);
  }
}

/** A tall panel may have text beyond its first and last controls. */
function scrollPanel(way: number): void {
  const overlay = activeMenu()?.closest('.overlay');
  overlay?.scrollBy({ top: (way * overlay.clientHeight) / 2 });
}

/** A panel that briefly ignores the mouse, by `pointer-events: none`, ignores the pad too. */
export function pressFocused(): void {
  const control = focusedAmong(reachableControls());
  if (control && getComputedStyle(control).pointerEvents !== 'none') control.click();
}

function adjust(control: HTMLInputElement | HTMLSelectElement, by: number): void {
  if (control instanceof HTMLInputElement) control.stepUp(by);
  else control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** Left and right keep to their row. Up and down take the next row, so that none is out of reach. */
const SIDEWAYS_COST: Record<Direction, number> = { Left: 20, Right: 20, Up: 0.1, Down: 0.1 };

/** The candidate that a step from `from` should land on, if any lies that way. */
export function nearest<Candidate>(
  from: Box,
  direction: Direction,
  candidates: readonly Candidate[],
  boxOf: (candidate: Candidate) => Box,
): Candidate | undefined {
  const start = facing(from, direction);
  const costed = candidates.flatMap((candidate) => {
    const box = facing(boxOf(candidate), direction);
    if ((box.left + box.right) / 2 <= start.right || box.left <= start.left) return [];
    const ahead = Math.max(box.left - start.right, 0);
    const sideways = Math.max(box.top - start.bottom, start.top - box.bottom, 0);
    return { candidate, cost: ahead + sideways * SIDEWAYS_COST[direction] };
  });
  return costed.sort((a, b) => a.cost - b.cost)[0]?.candidate;
}

/** The box as it would be if `direction` were to the right. */
function facing({ left, right, top, bottom }: Box, direction: Direction): Box {
  return {
    Right: { left, right, top, bottom },
    Left: { left: -right, right: -left, top, bottom },
    Down: { left: top, right: bottom, top: left, bottom: right },
    Up: { left: -bottom, right: -top, top: left, bottom: right },
  }[direction];
}
